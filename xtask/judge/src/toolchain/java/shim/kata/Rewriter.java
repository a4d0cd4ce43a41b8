package kata;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Rewrites an attempt to call `Hooks` and `Checks`. No line changes its number. */
final class Rewriter extends TreePathScanner<Void, Void> {
  /** What would reach the server itself, by the class and the name that it has. */
  private static final Map<String, String> HOOKS =
      Map.of(
          "java.lang.System.exit", "kata.Hooks.exit",
          "java.io.FileDescriptor.in", "kata.Hooks.in()",
          "java.io.FileDescriptor.out", "kata.Hooks.out()");

  private static final Map<Tree.Kind, String> ARITHMETIC =
      Map.of(
          Tree.Kind.PLUS, "add",
          Tree.Kind.PLUS_ASSIGNMENT, "add",
          Tree.Kind.MINUS, "subtract",
          Tree.Kind.MINUS_ASSIGNMENT, "subtract",
          Tree.Kind.MULTIPLY, "multiply",
          Tree.Kind.MULTIPLY_ASSIGNMENT, "multiply");

  private static final Set<String> INTEGERS = Set.of("int", "long");
  private static final Set<String> VALUES =
      Set.of("java.lang.String", "java.lang.Integer", "java.lang.Long", "java.lang.Character");

  private final Trees trees;
  private final CompilationUnitTree unit;
  private final String code;
  private final boolean isChecked;
  private final char[] kept;
  private final TreeMap<Integer, String> insertions = new TreeMap<>();

  private Rewriter(JavacTask task, CompilationUnitTree unit, String code, boolean isChecked) {
    this.trees = Trees.instance(task);
    this.unit = unit;
    this.code = code;
    this.isChecked = isChecked;
    this.kept = code.toCharArray();
  }

  /** The task has analysed the unit, whose text is the code. */
  static String rewrite(JavacTask task, CompilationUnitTree unit, String code, boolean isChecked) {
    Rewriter rewriter = new Rewriter(task, unit, code, isChecked);
    rewriter.scan(unit, null);
    StringBuilder text = new StringBuilder().append(rewriter.kept);
    for (Map.Entry<Integer, String> insertion : rewriter.insertions.descendingMap().entrySet()) {
      text.insert(insertion.getKey(), insertion.getValue());
    }
    return text.toString();
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree node, Void nothing) {
    String hook = HOOKS.get(type(node.getExpression()) + "." + node.getIdentifier());
    if (hook == null || getCurrentPath().getParentPath().getLeaf().getKind() == Tree.Kind.IMPORT) {
      return super.visitMemberSelect(node, nothing);
    }
    replace(start(node), end(node), hook);
    return null;
  }

  @Override
  public Void visitBinary(BinaryTree node, Void nothing) {
    String call = isChecked ? check(node) : null;
    if (call == null) {
      return super.visitBinary(node, nothing);
    }
    insert(start(node), " " + call + "(");
    scan(node.getLeftOperand(), nothing);
    replace(end(node.getLeftOperand()), start(node.getRightOperand()), ",");
    scan(node.getRightOperand(), nothing);
    insert(end(node), ")");
    return null;
  }

  private String check(BinaryTree node) {
    Tree left = node.getLeftOperand();
    Tree right = node.getRightOperand();
    Tree.Kind kind = node.getKind();
    if (kind == Tree.Kind.EQUAL_TO || kind == Tree.Kind.NOT_EQUAL_TO) {
      boolean areValues = VALUES.contains(type(left)) && VALUES.contains(type(right));
      return !areValues ? null : (kind == Tree.Kind.EQUAL_TO ? "" : "!") + "kata.Checks.same";
    }
    // As in `char next = 'a' + 1`, a call cannot always stand where a constant does.
    boolean staysConstant = kind != Tree.Kind.MULTIPLY && isConstant(left) && isConstant(right);
    return ARITHMETIC.containsKey(kind) && INTEGERS.contains(type(node)) && !staysConstant
        ? "kata.Checks." + ARITHMETIC.get(kind)
        : null;
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree node, Void nothing) {
    Tree variable = node.getVariable();
    Tree operand = node.getExpression();
    String name = code.substring(start(variable), end(variable));
    boolean canRepeat = !name.matches("(?s).*([(=\\n]|\\+\\+|--).*");
    if (!isChecked
        || !canRepeat
        || !ARITHMETIC.containsKey(node.getKind())
        || !INTEGERS.contains(type(variable))
        || !Set.of("int", "long", "java.lang.Integer", "java.lang.Long").contains(type(operand))) {
      return super.visitCompoundAssignment(node, nothing);
    }
    String narrow = type(variable).equals("int") ? "kata.Checks.narrow" : "";
    String call = "kata.Checks." + ARITHMETIC.get(node.getKind());
    replace(end(variable), start(operand), "=" + narrow + "(" + call + "(" + name + ",");
    scan(operand, nothing);
    insert(end(node), "))");
    return null;
  }

  @Override
  public Void visitTypeCast(TypeCastTree node, Void nothing) {
    if (!isChecked || !type(node).equals("int") || !type(node.getExpression()).equals("long")) {
      return super.visitTypeCast(node, nothing);
    }
    insert(start(node.getExpression()), "kata.Checks.narrow(");
    scan(node.getExpression(), nothing);
    insert(end(node), ")");
    return null;
  }

  private boolean isConstant(Tree tree) {
    Element element = trees.getElement(new TreePath(getCurrentPath(), tree));
    return tree instanceof LiteralTree
        || element instanceof VariableElement
            && ((VariableElement) element).getConstantValue() != null;
  }

  private String type(Tree tree) {
    return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), tree)));
  }

  private int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  private void insert(int at, String text) {
    insertions.put(at, insertions.getOrDefault(at, "") + text);
  }

  private void replace(int from, int to, String text) {
    for (int at = from; at < to; at++) {
      kept[at] = kept[at] == '\n' ? '\n' : ' ';
    }
    insert(from, text);
  }
}
