package dev.hoodwink.support;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.WeakHashMap;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * JavaCPP's table of the sizes of native types, which it reads without a lock. While one thread
 * loads a library and the table grows, another gets a wrong size or a {@link ClassCastException}.
 */
@SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the lock of JavaCPP's own writes.
public final class NativeSizes {
  /** JavaCPP's field has this type, and it calls only these two methods. */
  private static final class Locked extends WeakHashMap<Object, Object> {
    Locked(Map<?, ?> sizes) {
      super(sizes);
    }

    @Override
    public synchronized @Nullable Object get(Object type) {
      return super.get(type);
    }

    @Override
    public synchronized @Nullable Object put(Object type, Object sizes) {
      return super.put(type, sizes);
    }
  }

  static {
    synchronized (Loader.class) {
      try {
        Field table = Loader.class.getDeclaredField("memberOffsets");
        table.setAccessible(true);
        table.set(null, new Locked((Map<?, ?>) table.get(null)));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("this JavaCPP keeps its sizes elsewhere", e);
      }
    }
  }

  private NativeSizes() {}

  /** Comes before the first use of any of JavaCPP's libraries. Only the first call does work. */
  public static void makeThreadSafe() {}
}
