package dev.hoodwink.detector.checkpoint;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import net.razorvine.pickle.Opcodes;
import net.razorvine.pickle.PickleUtils;
import net.razorvine.pickle.Unpickler;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pickle without calling or constructing anything that it names. Classes stay names,
 * objects become {@link Pickled} records of what was asked for, and a call of any function that
 * checkpoints have no use for is refused.
 */
final class InertUnpickler extends Unpickler {
  /** A class or a function, by its dotted name. */
  record Symbol(String name) {}

  /** What Python would call to rebuild the plain values that training leaves in a checkpoint. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          String.join(
              "|",
              "(__builtin__|builtins)\\.(set|frozenset|bytes|bytearray|slice|x?range|complex|getattr)",
              "_codecs\\.encode|copy_?reg\\._reconstructor|types\\.SimpleNamespace",
              "collections\\.(OrderedDict|defaultdict|deque)|datetime\\.\\w+|pathlib\\.[\\w.]*Path",
              "numpy\\.(dtype|_?core\\.multiarray\\.(scalar|_reconstruct))",
              "torch\\.(Size|device|_utils\\._rebuild_\\w+|serialization\\._get_layout)",
              "dill\\._dill\\.(_load_type|_create_array)",
              "ultralytics\\.[\\w.]*IterableSimpleNamespace"));

  /** The instructions that only push or regroup plain values. */
  private static final Set<Short> PLAIN =
      Set.of(
          Opcodes.PROTO,
          Opcodes.FRAME,
          Opcodes.STOP,
          Opcodes.MARK,
          Opcodes.POP,
          Opcodes.POP_MARK,
          Opcodes.NONE,
          Opcodes.NEWTRUE,
          Opcodes.NEWFALSE,
          Opcodes.BININT,
          Opcodes.BININT1,
          Opcodes.BININT2,
          Opcodes.LONG1,
          Opcodes.BINFLOAT,
          Opcodes.SHORT_BINUNICODE,
          Opcodes.SHORT_BINBYTES,
          Opcodes.EMPTY_LIST,
          Opcodes.EMPTY_DICT,
          Opcodes.EMPTY_TUPLE,
          Opcodes.TUPLE,
          Opcodes.TUPLE1,
          Opcodes.TUPLE2,
          Opcodes.TUPLE3,
          Opcodes.BINPUT,
          Opcodes.LONG_BINPUT,
          Opcodes.MEMOIZE,
          Opcodes.BINGET,
          Opcodes.LONG_BINGET,
          Opcodes.BINPERSID);

  private static final int MOST_INSTRUCTIONS = 4_000_000;

  private int instructions;

  private InertUnpickler() {}

  static @Nullable Object read(byte[] pickle) {
    try {
      return new InertUnpickler().loads(pickle);
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The library reports a malformed stream by whichever cast or index fails first.
      throw new BadInputException("its pickle is damaged", e);
    }
  }

  @Override
  protected Object persistentLoad(Object id) {
    return id;
  }

  @Override
  protected Object dispatch(short opcode) throws IOException {
    BadInputException.require(
        ++instructions <= MOST_INSTRUCTIONS,
        "its pickle has more than %,d instructions",
        MOST_INSTRUCTIONS);
    switch (opcode) {
      case Opcodes.GLOBAL ->
          stack.add(new Symbol(PickleUtils.readline(input) + "." + PickleUtils.readline(input)));
      case Opcodes.STACK_GLOBAL -> {
        String name = (String) stack.pop();
        stack.add(new Symbol((String) stack.pop() + "." + name));
      }
      case Opcodes.REDUCE, Opcodes.NEWOBJ -> {
        Object[] arguments = (Object[]) stack.pop();
        stack.add(record(stack.pop(), Arrays.asList(arguments), opcode == Opcodes.REDUCE));
      }
      case Opcodes.BUILD -> {
        Object state = stack.pop();
        if (stack.peek() instanceof Pickled object && state instanceof Map<?, ?> attributes) {
          object.restore(attributes);
        }
      }
      case Opcodes.SETITEM -> {
        Object value = stack.pop();
        put(Arrays.asList(stack.pop(), value));
      }
      case Opcodes.SETITEMS -> put(stack.pop_all_since_marker());
      case Opcodes.APPEND -> append(Collections.singletonList(stack.pop()));
      case Opcodes.APPENDS, Opcodes.ADDITEMS -> append(stack.pop_all_since_marker());
      case Opcodes.EMPTY_SET -> stack.add(new ArrayList<>());
      case Opcodes.BINUNICODE, Opcodes.BINBYTES -> {
        input.mark(Integer.BYTES);
        long length = PickleUtils.bytes_to_uint(PickleUtils.readbytes(input, Integer.BYTES), 0);
        BadInputException.require(length <= input.available(), "its pickle is cut short");
        input.reset();
        return super.dispatch(opcode);
      }
      default -> {
        BadInputException.require(
            PLAIN.contains(opcode),
            "its pickle has the instruction 0x%02x, which no checkpoint uses",
            opcode);
        return super.dispatch(opcode);
      }
    }
    return NO_RETURN_VALUE;
  }

  private static Object record(Object callee, List<Object> arguments, boolean called) {
    if (callee instanceof Pickled loaded && loaded.type().equals("dill._dill._load_type")) {
      return new Pickled(loaded.type(), arguments); // How dill spells a set or a slice.
    }
    String name = callee instanceof Symbol symbol ? symbol.name() : "a function that it looks up";
    BadInputException.require(
        callee instanceof Symbol && (!called || HARMLESS.matcher(name).matches()),
        "its pickle calls %s, and Hoodwink never runs code from a model file",
        name);
    return name.startsWith("collections.") && name.endsWith("OrderedDict")
        ? new HashMap<>()
        : new Pickled(name, arguments);
  }

  /** Keeps only keys that hash at once: a list that holds itself, or a tower of lists, does not. */
  @SuppressWarnings("unchecked")
  private void put(List<Object> pairs) {
    if (stack.peek() instanceof Map<?, ?> map) {
      for (int i = 0; i < pairs.size(); i += 2) {
        if (pairs.get(i) instanceof String || pairs.get(i) instanceof Integer) {
          ((Map<Object, Object>) map).put(pairs.get(i), pairs.get(i + 1));
        }
      }
    }
  }

  @SuppressWarnings("unchecked")
  private void append(List<Object> items) {
    if (stack.peek() instanceof List<?> list) {
      ((List<Object>) list).addAll(items);
    }
  }
}
