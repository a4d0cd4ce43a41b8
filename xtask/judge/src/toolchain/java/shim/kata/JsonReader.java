package kata;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads the judge's arguments, which are JSON without spaces, as the types that a method takes. */
final class JsonReader {
  private final String json;
  private int at;

  private JsonReader(String json) {
    this.json = json;
  }

  /** Throws an incident if they do not fit. */
  static Object[] arguments(String json, Type[] types) {
    JsonReader reader = new JsonReader(json);
    Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; index++) {
      reader.at++;
      arguments[index] = reader.value(types[index]);
    }
    return arguments;
  }

  /** A list of strings. */
  static String[] words(String json) {
    return (String[]) new JsonReader(json).value(String[].class);
  }

  private Object value(Type type) {
    boolean isGeneric = type instanceof ParameterizedType;
    Type raw = isGeneric ? ((ParameterizedType) type).getRawType() : type;
    Class<?> wanted = raw instanceof Class ? (Class<?>) raw : Object.class;
    char first = json.charAt(at);
    if (first == '"') {
      return text(wanted);
    } else if (first != '[') {
      return scalar(wanted);
    } else if (wanted.isArray()) {
      List<Object> items = list(wanted.getComponentType());
      Object array = Array.newInstance(wanted.getComponentType(), items.size());
      for (int index = 0; index < items.size(); index++) {
        Array.set(array, index, items.get(index));
      }
      return array;
    } else if (wanted.isAssignableFrom(ArrayList.class)) {
      return list(isGeneric ? ((ParameterizedType) type).getActualTypeArguments()[0] : null);
    }
    throw misfit(wanted, "list");
  }

  private List<Object> list(Type item) {
    List<Object> items = new ArrayList<>();
    if (json.charAt(at + 1) == ']') {
      at++;
    }
    while (json.charAt(at++) != ']') {
      items.add(value(item));
    }
    return items;
  }

  /** Not interned, as on the sites, so `==` is as wrong here as it is there. */
  private Object text(Class<?> wanted) {
    StringBuilder text = new StringBuilder();
    for (at++; json.charAt(at) != '"'; at++) {
      char letter = json.charAt(at);
      if (letter == '\\' && json.charAt(++at) == 'u') {
        letter = (char) Integer.parseInt(json, at + 1, at + 5, 16);
        at += 4;
      } else if (letter == '\\') {
        letter = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(json.charAt(at)));
      }
      text.append(letter);
    }
    at++;
    if (wanted.isAssignableFrom(String.class)) {
      return text.toString();
    } else if (wanted == char[].class) {
      return text.toString().toCharArray();
    } else if ((wanted == char.class || wanted == Character.class) && text.length() == 1) {
      return text.charAt(0);
    }
    throw misfit(wanted, "text");
  }

  private Object scalar(Class<?> wanted) {
    int start = at;
    while (json.charAt(at) != ',' && json.charAt(at) != ']') {
      at++;
    }
    String word = json.substring(start, at);
    if (word.equals("true") || word.equals("false")) {
      if (wanted != boolean.class && !wanted.isAssignableFrom(Boolean.class)) {
        throw misfit(wanted, "bool");
      }
      return Boolean.valueOf(word);
    }
    try {
      if (wanted == int.class || wanted == Integer.class) {
        return Integer.valueOf(word);
      } else if (wanted == long.class || wanted == Long.class) {
        return Long.valueOf(word);
      } else if (wanted == float.class || wanted == Float.class) {
        return Float.valueOf(word);
      } else if (wanted == Object.class && word.matches("-?\\d+")) {
        return Long.valueOf(word);
      } else if (wanted == double.class || wanted.isAssignableFrom(Double.class)) {
        return Double.valueOf(word);
      }
    } catch (NumberFormatException error) {
      throw new Incident("argument-does-not-fit", "value", word, "wanted", wanted.getSimpleName());
    }
    throw misfit(wanted, "number");
  }

  private static Incident misfit(Class<?> wanted, String found) {
    return new Incident("wrong-parameter-type", "wanted", wanted.getSimpleName(), "found", found);
  }
}
