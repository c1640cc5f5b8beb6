package org.inlay.crossfire.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.inlay.sprites.values.Cell;

/**
 * What one {@code .arc} or {@code .face} file defines.
 *
 * @param archetypes each as its head, followed by its other parts
 * @param faceKeys the keys of each {@code face} block, by the line that names the face
 */
record Definitions(List<List<ArchObject>> archetypes, List<FrameList> animations, Map<Key, List<Key>> faceKeys) {
    /** How far a part may lie from its head, in tiles. */
    private static final int REACH = 24;

    private Definitions() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>());
    }

    static Definitions ofArcFile(Lines lines) throws Lines.Malformed {
        Definitions found = new Definitions();
        for (Key line = lines.next(); line != null; line = lines.next()) {
            if (line.is("more") && !found.archetypes.isEmpty()) {
                found.archetypes
                        .get(found.archetypes.size() - 1)
                        .add(found.object(lines.within(line, "Object"), lines));
            } else if (!line.isComment()) {
                found.archetypes.add(new ArrayList<>(List.of(found.object(line, lines))));
            }
        }
        return found;
    }

    /**
     * Parses a {@code .face} file. A face's block may hold animations, and may end at the next face or at the end of
     * the file.
     */
    static Definitions ofFaceFile(Lines lines) throws Lines.Malformed {
        Definitions found = new Definitions();
        Key face = null;
        for (Key line = lines.next(); line != null; line = lines.next()) {
            if (line.is("animation") && !line.value().isEmpty()) {
                found.animations.add(FrameList.read(line.value(), line, lines));
            } else if (line.is("face") && !line.value().isEmpty()) {
                face = line;
                found.faceKeys.put(face, new ArrayList<>());
            } else if (line.is("end")) {
                face = null;
            } else if (!line.isComment()) {
                if (face == null || line.value().isEmpty()) {
                    throw Lines.unexpected(
                            line,
                            face == null ? "\"face NAME\" or \"animation NAME\"" : "a key with a value, or \"end\"");
                }
                found.faceKeys.get(face).add(line);
            }
        }
        return found;
    }

    /**
     * Reads one object. An old tree's inline frame list becomes an animation named after the object, as older servers
     * treated it.
     */
    private ArchObject object(Key start, Lines lines) throws Lines.Malformed {
        if (!start.is("object") || start.value().isEmpty()) {
            throw Lines.unexpected(start, "\"Object NAME\"");
        }
        List<Key> keys = new ArrayList<>();
        Cell offset = new Cell(0, 0);
        for (Key line = lines.next(); line == null || !line.is("end"); line = lines.next()) {
            if (line == null || line.is("object") || line.is("more")) {
                throw Lines.unclosed(start, "end");
            }
            if (line.is("anim")) {
                animations.add(FrameList.read(start.value(), line, lines));
                keys.add(new Key("animation " + start.value(), line.place()));
            } else {
                keys.add(new Key(line.is("arch") ? nested(line, lines) : block(line, lines), line.place()));
                offset = new Cell(
                        line.is("y") ? line.number(-REACH, REACH) : offset.row(),
                        line.is("x") ? line.number(-REACH, REACH) : offset.column());
            }
        }
        return new ArchObject(start.value(), start.place(), List.copyOf(keys), offset);
    }

    private static String nested(Key start, Lines lines) throws Lines.Malformed {
        StringJoiner text = new StringJoiner("\n").add(start.text());
        for (int depth = 1; depth > 0; ) {
            Key line = lines.within(start, "end");
            text.add(block(line, lines));
            depth += line.is("arch") ? 1 : line.is("end") ? -1 : 0;
        }
        return text.toString();
    }

    private static String block(Key line, Lines lines) throws Lines.Malformed {
        return line.is("msg")
                ? lines.verbatim(line, "endmsg")
                : line.is("lore") ? lines.verbatim(line, "endlore") : line.text();
    }
}
