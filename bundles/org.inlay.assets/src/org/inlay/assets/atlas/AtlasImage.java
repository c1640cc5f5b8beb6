package org.inlay.assets.atlas;

import java.util.Collections;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.inlay.assets.FrameSequence;
import org.inlay.assets.PivotedImage;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.FrameMarkers;

/** One named image of an atlas. */
public record AtlasImage(AtlasEntry entry, Pixels pixels) {
    /** Creates an image without markers. {@link AtlasEntry} explains the parameters. */
    public AtlasImage(String name, String region, int index, PivotedImage picture, OptionalLong micros) {
        this(
                new AtlasEntry(name, region, index, picture.pivot(), micros, FrameMarkers.NONE, Map.of()),
                picture.pixels());
    }

    public static AtlasImage still(String name, PivotedImage picture) {
        return new AtlasImage(name, name, -1, picture, OptionalLong.empty());
    }

    static Stream<AtlasImage> frames(String region, FrameSequence sequence) {
        Map<String, Object> playback = Collections.unmodifiableMap(sequence.playbackJson());
        return IntStream.range(0, sequence.frames().size()).mapToObj(index -> {
            FrameSequence.TimedImage frame = sequence.frames().get(index);
            return new AtlasImage(
                    new AtlasEntry(
                            region + "_" + index,
                            region,
                            index,
                            frame.picture().pivot(),
                            OptionalLong.of(frame.micros()),
                            frame.markers(),
                            playback),
                    frame.picture().pixels());
        });
    }

    public String name() {
        return entry.name();
    }

    public String region() {
        return entry.region();
    }

    public int index() {
        return entry.index();
    }

    public PivotedImage picture() {
        return new PivotedImage(pixels, entry.pivot());
    }
}
