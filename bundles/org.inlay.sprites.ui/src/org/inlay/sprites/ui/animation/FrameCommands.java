package org.inlay.sprites.ui.animation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.commands.CompoundCommand;
import org.inlay.core.Ref;
import org.inlay.sprites.Animations;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.edits.FrameMarker;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Micros;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.editor.DocumentSession;

/** The commands that change frames. Each leaves the frames that it placed selected. */
final class FrameCommands {
    private final DocumentSession session;
    private final PixelViewer viewer;

    FrameCommands(DocumentSession session, PixelViewer viewer) {
        this.session = session;
        this.viewer = viewer;
    }

    /** Sorts frames from the top lane down, and from left to right. */
    static List<Frame> inOrder(List<Frame> frames) {
        return frames.stream()
                .filter(frame -> Lane.of(frame).isPresent())
                .sorted(Comparator.<Frame>comparingInt(
                                frame -> Lane.of(frame).orElseThrow().position())
                        .thenComparingInt(FrameCommands::indexOf))
                .toList();
    }

    static int indexOf(Frame frame) {
        return Lane.of(frame).orElseThrow().frames().indexOf(frame);
    }

    static List<Frame> copies(List<Frame> frames) {
        return List.copyOf(EcoreUtil.copyAll(frames));
    }

    /** Frames as lines for the clipboard: the sprite's reference and, after tabs, any duration and markers. */
    static List<String> toLines(List<Frame> frames) {
        return frames.stream()
                .map(frame -> Ref.to(frame.getSprite())
                        + (frame.getDuration() == null ? "" : "\t" + frame.getDuration())
                        + FrameMarker.allOf(frame).stream()
                                .map(marker -> "\t" + marker.toField())
                                .collect(Collectors.joining()))
                .toList();
    }

    /** The frames that lines of the clipboard stand for; none if any line is something else. */
    List<Frame> fromLines(List<String> lines) {
        List<Frame> frames = new ArrayList<>();
        for (String line : lines) {
            String[] fields = line.strip().split("\t");
            List<Frame> read =
                    Animations.newFrames(spritesOf(Ref.parse(fields[0]).stream().toList()));
            if (read.isEmpty()) {
                return List.of();
            }
            try {
                Stream.of(fields)
                        .skip(1)
                        .forEach(field -> FrameMarker.fromField(field)
                                .ifPresentOrElse(
                                        marker -> marker.putOn(read.get(0)),
                                        () -> read.get(0).setDuration(Micros.parse(field))));
            } catch (IllegalArgumentException e) {
                return List.of();
            }
            frames.addAll(read);
        }
        return frames;
    }

    /** Returns the sprites among some resources. A sheet stands for all its sprites. */
    List<Sprite> spritesOf(List<Ref> refs) {
        return refs.stream()
                .flatMap(ref -> session.project().resolve(ref).stream())
                .flatMap(resource ->
                        resource instanceof Sheet sheet ? Sheets.byCell(sheet).values().stream() : Stream.of(resource))
                .filter(Sprite.class::isInstance)
                .map(Sprite.class::cast)
                .toList();
    }

    Command insert(String label, Lane lane, int index, List<Frame> frames) {
        return thenSelect(
                frames, session.command(label, () -> Animations.insert(lane.phase(), lane.facing(), index, frames)));
    }

    /**
     * Replaces the sprites of frames. A single sprite goes into every frame, and an equal number go one into each. With
     * any other number, new frames replace the old ones.
     */
    Command replace(List<Frame> frames, List<Sprite> sprites) {
        boolean inPlace = sprites.size() == 1 || sprites.size() == frames.size();
        List<Frame> added = inPlace ? frames : Animations.newFrames(sprites);
        Lane lane = Lane.of(frames.get(0)).orElseThrow();
        return thenSelect(added, session.command("Replace Frames", () -> {
            if (inPlace) {
                IntStream.range(0, frames.size())
                        .forEach(i -> frames.get(i).setSprite(sprites.get(i % sprites.size())));
            } else {
                Animations.insert(lane.phase(), lane.facing(), indexOf(frames.get(0)), added);
                Animations.remove(frames);
            }
        }));
    }

    /** Removes frames, and selects the next frame or else their lane, so that the keyboard keeps its place. */
    Command remove(List<Frame> frames) {
        Lane lane = Lane.of(frames.get(0)).orElseThrow();
        List<Frame> staying =
                lane.frames().stream().filter(frame -> !frames.contains(frame)).toList();
        Object next = staying.isEmpty() ? lane : staying.get(Math.min(indexOf(frames.get(0)), staying.size() - 1));
        return thenSelect(List.of(next), session.command("Remove Frames", () -> Animations.remove(frames)));
    }

    private Command thenSelect(List<?> models, Command edit) {
        CompoundCommand both = new CompoundCommand(edit.getLabel());
        both.add(edit);
        both.add(new Command() {
            @Override
            public void execute() {
                viewer.refresh();
                viewer.revealModels(models);
            }
        });
        return both;
    }
}
