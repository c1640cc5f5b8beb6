package org.inlay.interop.aseprite;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.inlay.core.problems.Refusal;
import org.inlay.graphics.GifWriter;
import org.inlay.graphics.aseprite.AsepriteFile;
import org.inlay.interop.art.ArtReader;
import org.inlay.interop.art.Artwork;
import org.inlay.interop.files.ImportSource;

/** Reads an {@code .aseprite} file, or a JSON export with its image. */
public final class AsepriteReader implements ArtReader {
    @Override
    public Supplier<List<Artwork>> read(Request request) {
        ImportSource source = request.source();
        Artwork artwork = AsepriteFile.hasExtension(source.main().toString())
                ? AsepriteDocument.toArtwork(source, List.of(readDocument(source)), false)
                : new AsepriteJsonReader(source).artwork();
        return () -> List.of(artwork);
    }

    private static AsepriteDocument readDocument(ImportSource source) {
        try {
            AsepriteFile file = AsepriteFile.read(source.readBytes(source.main()), ImportSource.MAX_PIXELS);
            source.reservePixels(
                    file.frames().size(),
                    file.frames().get(0).pixels().width(),
                    file.frames().get(0).pixels().height());
            source.reportOmissions(source.main(), file.omissions());
            SortedMap<Integer, GifWriter.TimedFrame> frames = new TreeMap<>();
            file.frames().forEach(frame -> frames.put(frames.size(), frame));
            return new AsepriteDocument("", frames, file.tags(), file.slices(), file.celTexts());
        } catch (IOException e) {
            throw Refusal.cannotRead(source.main(), e);
        }
    }
}
