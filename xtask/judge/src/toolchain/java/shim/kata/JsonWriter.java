package kata;

import java.lang.reflect.Array;
import java.util.Map;

/** Writes answers and incidents as JSON, in ASCII. */
final class JsonWriter {
  private static final int MOST_DEPTH = 64;

  private final StringBuilder out = new StringBuilder();
  private final boolean isAnswer;

  private JsonWriter(boolean isAnswer) {
    this.isAnswer = isAnswer;
  }

  /** Throws an incident if the value cannot be an answer. */
  static String answer(Object value) {
    if (value == null) {
      throw new Incident("returned-nothing", "value", "null");
    }
    return new JsonWriter(true).value(value, 0).toString();
  }

  static String data(Object value) {
    return new JsonWriter(false).value(value, 0).toString();
  }

  private StringBuilder value(Object value, int depth) {
    if (depth > MOST_DEPTH) {
      throw new Incident("not-an-answer", "value", "[[[...]]]");
    } else if (value instanceof Number && !Double.isFinite(((Number) value).doubleValue())) {
      throw new Incident("not-an-answer", "value", value.toString());
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      return out.append(value);
    } else if (value instanceof CharSequence || value instanceof Character) {
      return text(value.toString());
    } else if (value.getClass().isArray()) {
      out.append('[');
      for (int at = 0; at < Array.getLength(value); at++) {
        value(Array.get(value, at), depth + 1).append(',');
      }
      return close(']');
    } else if (value instanceof Iterable) {
      out.append('[');
      for (Object item : (Iterable<?>) value) {
        value(item, depth + 1).append(',');
      }
      return close(']');
    } else if (value instanceof Map && !isAnswer) {
      out.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        text(entry.getKey().toString()).append(':');
        value(entry.getValue(), depth + 1).append(',');
      }
      return close('}');
    }
    throw new Incident(
        "not-an-answer", "value", "{...}", "kind", value.getClass().getSimpleName());
  }

  private StringBuilder close(char bracket) {
    if (out.charAt(out.length() - 1) == ',') {
      out.setLength(out.length() - 1);
    }
    return out.append(bracket);
  }

  private StringBuilder text(String text) {
    out.append('"');
    for (char letter : text.toCharArray()) {
      if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
        out.append('\\').append('u').append(Integer.toHexString(0x10000 | letter), 1, 5);
      } else {
        out.append(letter);
      }
    }
    return out.append('"');
  }
}
