package kata;

import java.lang.reflect.Method;

/** Calls an attempt, in classes that no earlier call has changed. */
final class Call {
  /** A function first gets what a plain JVM gives. The judge asks for more if that overflows. */
  static final long STACK_BYTES =
      System.getenv("KATA_USUAL_DEPTH") != null && System.getenv("KATA_IS_FUNCTION") != null
          ? 1 << 20
          : Long.parseLong(System.getenv("KATA_STACK_BYTES"));

  /** The position of the argument that holds the answer after the call, or null. */
  private static final String IN_PLACE = System.getenv("KATA_IN_PLACE");

  /** Given up to describe a full heap. */
  private static byte[] reserve = new byte[1 << 20];

  private Call() {}

  static void ofMain(Program program, String[] words) throws ReflectiveOperationException {
    Class<?> type = program.load();
    Method main = program.entry(type);
    Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {words};
    main.invoke(Program.receiver(type, main), arguments);
  }

  /** Replies with its answer to one line of arguments, or with its fault. */
  static void ofSolution(Program program, String line) {
    Meter meter = new Meter();
    boolean isSettingUp = false;
    try {
      Class<?> type = program.load();
      Method solution = program.entry(type);
      final Object[] arguments = JsonReader.arguments(line, solution.getGenericParameterTypes());
      meter = new Meter();
      isSettingUp = true;
      Object receiver = Program.receiver(type, solution);
      isSettingUp = false;
      Object returned = solution.invoke(receiver, arguments);
      Object answer = IN_PLACE == null ? returned : arguments[Integer.parseInt(IN_PLACE)];
      Replies.send("answer", meter.nanos(), JsonWriter.answer(answer));
    } catch (Throwable error) {
      Incident incident = describe(error);
      Replies.send(
          "fault", meter.nanos(), (isSettingUp ? incident.beforeTheCall() : incident).toString());
    }
  }

  static Incident describe(Throwable error) {
    if (error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError) {
      reserve = null;
    }
    return Incident.of(error);
  }

  static boolean hasFilledHeap() {
    return reserve == null;
  }
}
