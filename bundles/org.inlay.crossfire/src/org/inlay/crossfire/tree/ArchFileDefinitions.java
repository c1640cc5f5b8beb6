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
record ArchFileDefinitions(
        List<List<ArchObject>> archetypes, List<FrameList> animations, Map<KeyLine, List<KeyLine>> faceKeys) {
    /** How far a part may lie from its head, in tiles. */
    private static final int MAX_PART_OFFSET = 24;

    private ArchFileDefinitions() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>());
    }

    static ArchFileDefinitions ofArcFile(ArchLineReader lines) throws ArchLineReader.MalformedFileException {
        ArchFileDefinitions found = new ArchFileDefinitions();
        for (KeyLine line = lines.next(); line != null; line = lines.next()) {
            if (line.is("more") && !found.archetypes.isEmpty()) {
                found.archetypes
                        .get(found.archetypes.size() - 1)
                        .add(found.readObject(lines.nextInBlock(line, "Object"), lines));
            } else if (!line.isComment()) {
                found.archetypes.add(new ArrayList<>(List.of(found.readObject(line, lines))));
            }
        }
        return found;
    }

    /**
     * Parses a {@code .face} file. A face's block may hold animations, and may end at the next face or at the end of
     * the file.
     */
    static ArchFileDefinitions ofFaceFile(ArchLineReader lines) throws ArchLineReader.MalformedFileException {
        ArchFileDefinitions found = new ArchFileDefinitions();
        KeyLine face = null;
        for (KeyLine line = lines.next(); line != null; line = lines.next()) {
            if (line.is("animation") && !line.value().isEmpty()) {
                found.animations.add(FrameList.read(line.value(), line, lines));
            } else if (line.is("face") && !line.value().isEmpty()) {
                face = line;
                found.faceKeys.put(face, new ArrayList<>());
            } else if (line.is("end")) {
                face = null;
            } else if (!line.isComment()) {
                if (face == null || line.value().isEmpty()) {
                    throw ArchLineReader.unexpected(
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
    private ArchObject readObject(KeyLine start, ArchLineReader lines) throws ArchLineReader.MalformedFileException {
        if (!start.is("object") || start.value().isEmpty()) {
            throw ArchLineReader.unexpected(start, "\"Object NAME\"");
        }
        List<KeyLine> keys = new ArrayList<>();
        Cell offset = new Cell(0, 0);
        for (KeyLine line = lines.next(); line == null || !line.is("end"); line = lines.next()) {
            if (line == null || line.is("object") || line.is("more")) {
                throw ArchLineReader.unclosed(start, "end");
            }
            if (line.is("anim")) {
                animations.add(FrameList.read(start.value(), line, lines));
                keys.add(new KeyLine("animation " + start.value(), line.place()));
            } else {
                keys.add(new KeyLine(
                        line.is("arch") ? readNestedObject(line, lines) : readLineOrBlock(line, lines), line.place()));
                offset = new Cell(
                        line.is("y") ? line.number(-MAX_PART_OFFSET, MAX_PART_OFFSET) : offset.row(),
                        line.is("x") ? line.number(-MAX_PART_OFFSET, MAX_PART_OFFSET) : offset.column());
            }
        }
        return new ArchObject(start.value(), start.place(), List.copyOf(keys), offset);
    }

    private static String readNestedObject(KeyLine start, ArchLineReader lines)
            throws ArchLineReader.MalformedFileException {
        StringJoiner text = new StringJoiner("\n").add(start.text());
        for (int depth = 1; depth > 0; ) {
            KeyLine line = lines.nextInBlock(start, "end");
            text.add(readLineOrBlock(line, lines));
            depth += line.is("arch") ? 1 : line.is("end") ? -1 : 0;
        }
        return text.toString();
    }

    private static String readLineOrBlock(KeyLine line, ArchLineReader lines)
            throws ArchLineReader.MalformedFileException {
        return line.is("msg")
                ? lines.readVerbatimBlock(line, "endmsg")
                : line.is("lore") ? lines.readVerbatimBlock(line, "endlore") : line.text();
    }
}
