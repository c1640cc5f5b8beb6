package org.inlay.crossfire.tree;

import java.util.ArrayList;
import java.util.List;
import org.inlay.core.problems.Location;

/**
 * An animation as the server has it: a list of faces, cut into equal runs.
 *
 * @param facings the number of runs; 1 if the file does not say
 */
public record FrameList(String name, Location place, int facings, List<KeyLine> faces) {
    /** The most faces that the server takes in one list. */
    public static final int MAX_FACES = 256;

    /** Reads from the line after {@code start} to the closing {@code mina}. */
    static FrameList read(String name, KeyLine start, ArchLineReader lines)
            throws ArchLineReader.MalformedFileException {
        List<KeyLine> faces = new ArrayList<>();
        int facings = 1;
        for (KeyLine line = lines.nextInBlock(start, "mina");
                !line.is("mina");
                line = lines.nextInBlock(start, "mina")) {
            if (line.is("facings")) {
                facings = Math.max(1, line.number(0, MAX_FACES));
            } else if (line.is("animation") || line.is("face") || line.is("end")) {
                throw ArchLineReader.unclosed(start, "mina");
            } else {
                faces.add(line);
            }
        }
        return new FrameList(name, start.place(), facings, List.copyOf(faces));
    }
}
