
/** Writes the trace of a rewritten Java source, at whose end it stands. It can import nothing there. */
final class Diff2048 {
    /** A board is kept for each depth in at most so many elements. A longer list is a queue. */
    static final int DEEPEST = 12, SPOTS = 1 << 14, ROW = 9;
    static final long MISSING = 1L << 40;
    static final int side = setting("SIDE"), mostVisits = setting("VISITS");
    static int looksLeft = setting("LOOKS"), spot, lineBefore, lastLine, heldCount;
    static final int[] visits = new int[SPOTS];
    /** A value goes by its hash. A look is written only if it differs from the spot's last one. */
    static final java.util.HashMap<Long, Integer> numbers = new java.util.HashMap<>();
    static final long[] lastLooks = new long[SPOTS], held = new long[1024], cells = new long[side * side + 1];
    static final java.util.HashMap<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final StringBuilder trace = new StringBuilder();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { if (looksLeft > 0) finish(); }
        });
    }

    static int setting(String name) {
        return Integer.parseInt(System.getenv("DIFF2048_".concat(name)));
    }

    static void finish() {
        for (int at = 0; at < SPOTS; at++)
            if (visits[at] > 0) trace.append("visits ").append(at).append(' ').append(visits[at]).append('\n');
        try (java.io.Writer file = new java.io.FileWriter(System.getenv("DIFF2048_TRACE"))) {
            file.write(trace.append(looksLeft > 0 ? "whole\n" : "cut\n").toString());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static boolean at(int number, int line) {
        spot = number;
        lineBefore = lastLine;
        if (line > 0) lastLine = line;
        heldCount = 0;
        return spot < SPOTS && looksLeft > 0 && ++visits[spot] <= mostVisits;
    }

    static long hash(long hash, long[] numbers, int count) {
        for (int at = 0; at < count; at++) {
            hash = (hash ^ numbers[at]) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }

    static void write(long[] numbers, int count) {
        for (int at = 0; at < count; at++) trace.append(' ').append(numbers[at]);
        trace.append('\n');
    }

    static void done() {
        long look = hash(0, held, heldCount);
        if (look == lastLooks[spot]) return;
        lastLooks[spot] = look;
        trace.append("look ").append(spot).append(' ').append(lineBefore);
        write(held, heldCount);
        if (--looksLeft <= 0) {
            // The trace is cut. It is finished now, since the rest of the run may take too long.
            finish();
            if (setting("GOES_ON") == 0) Runtime.getRuntime().halt(0);
        }
    }

    static void hold(long id, int form, int count) {
        Integer fresh = numbers.size(), number = numbers.putIfAbsent(hash(form == ROW ? 1 : 2, cells, count), fresh);
        if (number == null) {
            looksLeft -= count / 32;
            trace.append(form == ROW ? "row" : "board");
            write(cells, count);
        }
        if (heldCount == held.length) return;
        held[heldCount++] = id * 10 + form;
        held[heldCount++] = number == null ? fresh : number;
    }

    static int length(Object list) {
        if (list instanceof int[]) return ((int[]) list).length;
        if (list instanceof java.util.List) return ((java.util.List<?>) list).size();
        return list != null && list.getClass().isArray() ? java.lang.reflect.Array.getLength(list) : 0;
    }

    static Object element(Object list, int at) {
        if (at >= length(list)) return null;
        if (list instanceof Object[]) return ((Object[]) list)[at];
        return list instanceof java.util.List ? ((java.util.List<?>) list).get(at) : java.lang.reflect.Array.get(list, at);
    }

    static long cell(Object row, int at) {
        if (row instanceof int[]) return at < ((int[]) row).length ? ((int[]) row)[at] : MISSING;
        Object cell = element(row, at);
        if (cell instanceof Number) return ((Number) cell).longValue();
        // A tile that is an object has its value in its first number.
        for (java.lang.reflect.Field field : fieldsOf(cell))
            if (field.getType() == int.class) return (Integer) valueOf(field, cell);
        return cell == null && at < length(row) ? 0 : MISSING;
    }

    /** Those of the program's own classes. */
    static java.lang.reflect.Field[] fieldsOf(Object owner) {
        Class<?> type = owner == null ? Object.class : owner.getClass();
        if (!fields.containsKey(type)) {
            java.util.ArrayList<java.lang.reflect.Field> own = new java.util.ArrayList<>();
            if (type.getClassLoader() != null)
                for (java.lang.reflect.Field field : type.getDeclaredFields())
                    if (!java.lang.reflect.Modifier.isStatic(field.getModifiers())) own.add(field);
            fields.put(type, own.toArray(new java.lang.reflect.Field[0]));
            java.lang.reflect.Field.setAccessible(fields.get(type), true);
        }
        return fields.get(type);
    }

    static Object valueOf(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }

    /** A form is a way to read the value: 0 or 1 for the width of its border, plus 2 for another width of a flat one. */
    static void showBoard(long id, Object value, int form, int flatWidth) {
        int border = form % 2, count = 0;
        for (int row = border; row < side + border; row++) {
            Object list = flatWidth > 0 ? value : element(value, row);
            for (int column = border; column < side + border; column++)
                if (Math.abs(cells[count++] = cell(list, row * flatWidth + column)) >= MISSING) return;
        }
        hold(id, form, count);
    }

    static void show(long id, Object value) {
        if (value instanceof java.util.ArrayDeque && ((java.util.ArrayDeque<?>) value).size() <= side)
            value = ((java.util.ArrayDeque<?>) value).toArray();
        Object first = element(value, 0), cell = element(first, 0);
        int length = length(value);
        if (first instanceof Number) {
            int count = Math.min(length, side + 1), root = (int) Math.sqrt(length);
            for (int at = 0; at < count; at++) cells[at] = cell(value, at);
            hold(id, ROW, count);
            for (int form = 0; form < 4 && root >= side; form++) showBoard(id, value, form, form < 2 ? side + 2 * form : root);
        } else if (length(first) > 0 && length(cell) == 0) {
            showBoard(id, value, 0, 0);
            showBoard(id, value, 1, 0);
        } else if (length <= DEEPEST && id < 1_000_000_000) {
            // An id has three digits for each field on the way, so this ends a chain of objects.
            for (int at = 0; at < length; at++) show(id * 1000, element(value, at));
            int number = 0;
            for (java.lang.reflect.Field field : fieldsOf(value))
                if (!field.getType().isPrimitive()) show(id * 1000 + ++number, valueOf(field, value));
        }
    }
}
