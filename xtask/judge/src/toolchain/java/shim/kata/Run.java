package kata;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;

/** One request: a stdin program's case, or a function's inputs. */
final class Run implements Runnable {
  private static final long LOOK_MILLIS = 20;

  private static final ThreadGroup THREADS =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
          current.fail(error, 0);
        }
      };

  private static volatile Run current;

  private final Program program;
  private final String[] words;
  private final FileInputStream stdin = new FileInputStream(System.getenv("KATA_INPUT"));
  private final FileOutputStream stdout = new FileOutputStream(System.getenv("KATA_STDOUT"), true);
  /** As the real one does, it holds back a single byte, and nothing flushes that at the end. */
  private final PrintStream prints = new PrintStream(new BufferedOutputStream(stdout), true, UTF_8);

  private final Thread thread = new Thread(THREADS, this, "main", Call.STACK_BYTES);
  private volatile boolean hasExited;
  private volatile int status;
  private volatile long nanos;

  Run(Program program, String[] words) throws IOException {
    this.program = program;
    this.words = words;
  }

  static Run current() {
    return current;
  }

  FileInputStream stdin() {
    return stdin;
  }

  FileOutputStream stdout() {
    return stdout;
  }

  int status() {
    return status;
  }

  long nanos() {
    return nanos;
  }

  /** Carries it out, and says whether it has left the JVM fit for another. */
  boolean complete() throws IOException, InterruptedException {
    current = this;
    if (Program.IS_PATCHED) {
      Probe.begin();
    } else {
      program.unload();
    }
    System.setIn(
        program.readsStdin() ? new BufferedInputStream(stdin) : InputStream.nullInputStream());
    System.setOut(prints);
    thread.start();
    do {
      thread.join(LOOK_MILLIS);
    } while (thread.isAlive() && !hasExited);
    thread.join(LOOK_MILLIS);
    stdout.close();
    stdin.close();
    return threads().isEmpty() && !Call.hasFilledHeap();
  }

  @Override
  public void run() {
    try {
      if (program.readsStdin()) {
        callMain();
        return;
      }
      for (String line : new String(stdin.readAllBytes(), UTF_8).split("\n")) {
        if (!Call.hasFilledHeap()) {
          Checks.reset();
          Call.ofSolution(program, line);
        }
      }
    } catch (IOException | InterruptedException error) {
      Replies.send("broken", 0, Incident.of(error).toString());
    }
  }

  private void callMain() throws InterruptedException {
    Checks.reset();
    Meter meter = new Meter();
    try {
      Call.ofMain(program, words);
    } catch (Throwable error) {
      fail(error, meter.nanos());
      status = hasExited ? status : 1;
    }
    for (Thread other = nextToAwait(); other != null && !hasExited; other = nextToAwait()) {
      other.join();
    }
    nanos = meter.nanos();
  }

  /** A function's own threads may fail without its answer doing so. */
  private void fail(Throwable error, long nanos) {
    if (program.readsStdin() && !hasExited) {
      Replies.send("fault", nanos, Call.describe(error).toString());
    }
  }

  /** Nothing that a stdin program prints after this counts. */
  synchronized void exit(int code) throws IOException {
    if (program.readsStdin() && !hasExited) {
      status = code;
      hasExited = true;
      stdout.close();
    }
  }

  /** Where the attempt is now. Its first thread may only be waiting for another. */
  Incident whereabouts() {
    Thread busy = thread;
    for (Thread other : threads()) {
      busy = other.getState() == Thread.State.RUNNABLE ? other : busy;
    }
    return new Incident("ended-without-answer").in(busy.getStackTrace());
  }

  private Thread nextToAwait() {
    for (Thread other : threads()) {
      if (other != thread && !other.isDaemon()) {
        return other;
      }
    }
    return null;
  }

  /** The attempt's live threads. Those of parallel streams belong to the JVM. */
  private static List<Thread> threads() {
    Thread[] all = new Thread[THREADS.activeCount() + 8];
    List<Thread> own = new ArrayList<>();
    for (int left = THREADS.enumerate(all); left > 0; left--) {
      if (!(all[left - 1] instanceof ForkJoinWorkerThread)) {
        own.add(all[left - 1]);
      }
    }
    return own;
  }
}
