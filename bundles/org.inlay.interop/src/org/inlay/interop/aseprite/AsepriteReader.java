package org.inlay.interop.aseprite;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.Gif;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.art.Reader;
import org.inlay.interop.files.Source;

/** Reads an {@code .aseprite} file, or a JSON export with its image. */
public final class AsepriteReader implements Reader {
    @Override
    public Supplier<List<Artwork>> read(Request request) {
        Source source = request.source();
        Artwork artwork = AsepriteFile.isNamedSo(source.main().toString())
                ? Drawing.artwork(source, List.of(document(source)), false)
                : new JsonExport(source).artwork();
        return () -> List.of(artwork);
    }

    private static Drawing document(Source source) {
        try {
            AsepriteFile file = AsepriteFile.read(source.bytes(source.main()), Source.MAX_PIXELS);
            source.reserve(
                    file.frames().size(),
                    file.frames().get(0).pixels().width(),
                    file.frames().get(0).pixels().height());
            source.reportOmissions(source.main(), file.omissions());
            SortedMap<Integer, Gif.Shot> frames = new TreeMap<>();
            file.frames().forEach(frame -> frames.put(frames.size(), frame));
            return new Drawing("", frames, file.tags(), file.slices());
        } catch (IOException e) {
            throw Refusal.cannotRead(source.main(), e);
        }
    }
}
