package kata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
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

  /** A patched copy calls `Probe`, and has only its fast classes. */
  static final boolean IS_PATCHED = System.getenv("KATA_IS_PATCHED") != null;

  /** The forms of an attempt that the file holds, in order. */
  private static final List<String> PROFILES = List.of("fast", "checked", "plain");

  private final String entryClass;
  /** Those of the entry method, as their canonical names with a space after each. */
  private final String entryTypes;

  private final int parameters;
  private final Map<String, byte[]> classes;
  /** Null until it is needed. */
  private Boolean hasState;

  private Class<?> loaded;

  Program(String entryClass, String entryTypes, int parameters, Map<String, byte[]> classes) {
    this.entryClass = entryClass;
    this.entryTypes = entryTypes;
    this.parameters = parameters;
    this.classes = classes;
  }

  static String entryName(int parameters) {
    return parameters == READS_STDIN ? "main" : Objects.requireNonNullElse(METHOD, "solution");
  }

  static Program read(String file, String profile) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
      for (int earlier = PROFILES.indexOf(profile); earlier > 0; earlier--) {
        read(in);
      }
      return read(in);
    }
  }

  private static Program read(DataInputStream in) throws IOException {
    Program program = new Program(in.readUTF(), in.readUTF(), in.readInt(), new HashMap<>());
    for (int left = in.readInt(); left > 0; left--) {
      program.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
    }
    return program;
  }

  void write(DataOutputStream out) throws IOException {
    out.writeUTF(entryClass);
    out.writeUTF(entryTypes);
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

  /** The entry class, of classes whose static fields are yet to be set. */
  Class<?> load() throws ClassNotFoundException {
    if (loaded == null || hasState()) {
      loaded = newCopy();
    }
    return loaded;
  }

  /** What the JIT has made of the classes must not help the next case. */
  void unload() {
    loaded = null;
  }

  /** Whether any static field is more than a constant that the compiler has worked out. */
  private boolean hasState() throws ClassNotFoundException {
    if (hasState == null) {
      hasState = false;
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        hasState |= new String(each.getValue(), ISO_8859_1).contains("<clinit>");
        for (Field field : loaded.getClassLoader().loadClass(each.getKey()).getDeclaredFields()) {
          int modifiers = field.getModifiers();
          hasState |= Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers);
        }
      }
    }
    return hasState;
  }

  private Class<?> newCopy() throws ClassNotFoundException {
    ClassLoader loader =
        new ClassLoader(Program.class.getClassLoader()) {
          @Override
          protected synchronized Class<?> loadClass(String name, boolean resolve)
              throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            Class<?> known = bytes == null ? getParent().loadClass(name) : findLoadedClass(name);
            return known != null ? known : defineClass(name, bytes, 0, bytes.length);
          }
        };
    return loader.loadClass(entryClass);
  }

  /** The `solution` or `main` that the class declares or inherits. */
  Method entry(Class<?> type) throws NoSuchMethodException {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(entryName(parameters)) && takesEntryTypes(method)) {
        method.setAccessible(true);
        return method;
      }
    }
    if (type.getSuperclass() == null) {
      throw new NoSuchMethodException(entryName(parameters));
    }
    return entry(type.getSuperclass());
  }

  private boolean takesEntryTypes(Method method) {
    StringBuilder types = new StringBuilder();
    for (Class<?> type : method.getParameterTypes()) {
      types.append(type.getCanonicalName()).append(' ');
    }
    return entryTypes.contentEquals(types);
  }

  /** What the method is to be called on, once the class has set its static fields. */
  static Object receiver(Class<?> type, Method method) throws ReflectiveOperationException {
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
