package kata;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A compiled attempt. It is kept as one file, so no class's name has to be a file's name. */
final class Program {
  /** In place of a count of parameters. */
  static final int READS_STDIN = -1;

  /** The file that the attempt's classes say they are from. */
  static final String SOURCE = "Attempt.java";

  /** What to call in `class Solution`, if the attempt is in LeetCode's form. Else null. */
  static final String METHOD = System.getenv("KATA_METHOD");

  private final String entryClass;
  private final int parameters;
  private final Map<String, byte[]> classes;

  Program(String entryClass, int parameters, Map<String, byte[]> classes) {
    this.entryClass = entryClass;
    this.parameters = parameters;
    this.classes = classes;
  }

  static String entryName(int parameters) {
    return parameters == READS_STDIN ? "main" : Objects.requireNonNullElse(METHOD, "solution");
  }

  static Program read(DataInputStream in) throws IOException {
    Program program = new Program(in.readUTF(), in.readInt(), new HashMap<>());
    for (int left = in.readInt(); left > 0; left--) {
      program.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
    }
    return program;
  }

  void write(DataOutputStream out) throws IOException {
    out.writeUTF(entryClass);
    out.writeInt(parameters);
    out.writeInt(classes.size());
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      out.writeUTF(entry.getKey());
      out.writeInt(entry.getValue().length);
      out.write(entry.getValue());
    }
  }

  boolean readsStdin() {
    return parameters == READS_STDIN;
  }

  /** `solution` or `main`, in a new copy of the classes whose static fields are yet to be set. */
  Method load() throws ClassNotFoundException {
    ClassLoader loader =
        new ClassLoader(Program.class.getClassLoader()) {
          @Override
          protected synchronized Class<?> loadClass(String name, boolean resolve)
              throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            Class<?> loaded = bytes == null ? getParent().loadClass(name) : findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
          }
        };
    Method entry = null;
    for (Method method : loader.loadClass(entryClass).getDeclaredMethods()) {
      // A helper may share the name. The one that the site calls is public.
      if (fits(method) && (entry == null || !Modifier.isPublic(entry.getModifiers()))) {
        entry = method;
      }
    }
    entry.setAccessible(true);
    return entry;
  }

  private boolean fits(Method method) {
    Class<?>[] types = method.getParameterTypes();
    boolean takesWords = types.length == 0 || types.length == 1 && types[0] == String[].class;
    return method.getName().equals(entryName(parameters))
        && (readsStdin() ? takesWords : types.length == parameters);
  }

  /** What the method is to be called on, once its class has set its static fields. */
  static Object receiver(Method method) throws ReflectiveOperationException {
    Class<?> type = method.getDeclaringClass();
    Class.forName(type.getName(), true, type.getClassLoader());
    return Modifier.isStatic(method.getModifiers()) ? null : instance(type);
  }

  private static Object instance(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getDeclaringClass();
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(instance(outer)) : constructor.newInstance();
  }
}
