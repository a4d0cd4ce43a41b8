package kata;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles an attempt into one file that holds its fast and its checked classes.
 *
 * <p>Usage: SOURCE OUTPUT NAME WANTED [PARAMETERS]. A stdin program has no count of parameters. An
 * attempt that is refused gives an incident on standard error, and the status 1.
 */
public final class Compile {
  /** Joining strings through method handles would be set up again for every class loader. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<String, ByteArrayOutputStream> written = new HashMap<>();
  private final JavacTask task;

  private Compile(String name, String code) {
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<JavaFileManager>(FILES) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                written.put(className, new ByteArrayOutputStream());
                return written.get(className);
              }
            };
          }
        };
    List<JavaFileObject> sources = List.of(new Source(name, code));
    task =
        (JavacTask)
            JAVAC.getTask(Writer.nullWriter(), inMemory, diagnostics, OPTIONS, null, sources);
  }

  /** See the class. */
  public static void main(String[] args) throws IOException {
    String name = args[2];
    int parameters = args.length > 4 ? Integer.parseInt(args[4]) : Program.READS_STDIN;
    String code = Files.readString(Path.of(args[0]));

    Compile own = new Compile(name, code);
    final CompilationUnitTree unit = own.task.parse().iterator().next();
    own.refuseIfWrong();
    Iterable<? extends Element> classes = own.task.analyze();
    own.refuseIfWrong();
    List<String> entries = new ArrayList<>();
    for (TypeElement type : ElementFilter.typesIn(classes)) {
      own.findEntries(type, parameters, entries);
    }
    if (entries.isEmpty()) {
      refuse(new Incident("no-entry-point", "file", name, "wanted", args[3]));
    } else if (entries.size() > 1) {
      String method = Program.entryName(parameters);
      refuse(new Incident("several-entry-points", "method", method, "classes", entries));
    }
    String hooked = Rewriter.rewrite(own.task, unit, code, false);
    String checked = Rewriter.rewrite(own.task, unit, code, true);
    Map<String, byte[]> fast = own.classes();
    own.refuseIfWrong();
    if (!hooked.equals(code)) {
      fast = new Compile(name, hooked).classesOr(fast);
    }

    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(Path.of(args[1])))) {
      new Program(entries.get(0), parameters, fast).write(out);
      new Program(entries.get(0), parameters, new Compile(name, checked).classesOr(fast))
          .write(out);
    }
  }

  private void findEntries(TypeElement type, int parameters, List<String> entries) {
    String name = task.getElements().getBinaryName(type).toString();
    boolean mayHoldIt = Program.METHOD == null || name.matches("(.*\\.)?Solution");
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      boolean fits =
          parameters == Program.READS_STDIN
              ? takesOnlyWords(method)
              : method.getParameters().size() == parameters;
      if (mayHoldIt
          && fits
          && method.getSimpleName().contentEquals(Program.entryName(parameters))
          && !entries.contains(name)) {
        entries.add(name);
      }
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      findEntries(nested, parameters, entries);
    }
  }

  private static boolean takesOnlyWords(ExecutableElement method) {
    return List.of("()void", "(java.lang.String[])void", "(java.lang.String...)void")
        .contains(method.asType().toString());
  }

  private Map<String, byte[]> classes() throws IOException {
    task.generate();
    Map<String, byte[]> classes = new HashMap<>();
    for (Map.Entry<String, ByteArrayOutputStream> entry : written.entrySet()) {
      classes.put(entry.getKey(), entry.getValue().toByteArray());
    }
    return classes;
  }

  /** A rewriting that does not compile is our fault, so it costs the attempt nothing. */
  private Map<String, byte[]> classesOr(Map<String, byte[]> plain) throws IOException {
    Map<String, byte[]> classes = classes();
    return errors().isEmpty() ? classes : plain;
  }

  private List<Diagnostic<?>> errors() {
    List<Diagnostic<?>> errors = new ArrayList<>();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic);
      }
    }
    return errors;
  }

  private void refuseIfWrong() {
    List<String> messages = new ArrayList<>();
    for (Diagnostic<?> error : errors()) {
      messages.add(error.toString());
    }
    if (!messages.isEmpty()) {
      long line = Math.max(1, errors().get(0).getLineNumber());
      refuse(new Incident("does-not-compile").at(line, String.join("\n", messages)));
    }
  }

  private static void refuse(Incident incident) {
    System.err.print(incident);
    System.exit(1);
  }

  /** A file whose public class may have any name, as on the sites. */
  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String code;

    Source(String name, String code) {
      super(URI.create("memory:/" + Program.SOURCE), Kind.SOURCE);
      this.name = name;
      this.code = code;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return code;
    }
  }
}
