package org.inlay.sprites.ui.animation;

import java.util.List;
import org.eclipse.draw2d.geometry.Rectangle;
import org.inlay.core.Ref;
import org.inlay.sprites.Animations;
import org.inlay.sprites.model.Frame;
import org.inlay.sprites.model.Sprite;
import org.inlay.ui.canvas.DropPolicy;
import org.inlay.ui.canvas.DropRequest;
import org.inlay.ui.widgets.Keys;

/**
 * What a drop on a lane does. Frames move or are copied into the gap under the pointer. Sprites become new frames
 * there, or replace the frame whose middle they are dropped on.
 */
final class LaneDropPolicy extends DropPolicy {
    private final AnimationEditPart animation;
    private final Lane lane;

    LaneDropPolicy(AnimationEditPart animation, Lane lane) {
        this.animation = animation;
        this.lane = lane;
    }

    @Override
    protected Outcome evaluateDrop(DropRequest drop) {
        FrameCommands edits = animation.editor().frameCommands();
        LaneLayout layout = animation.layout();
        int gap = layout.gapAt(lane, drop.location().x);
        List<Frame> frames = FrameCommands.inOrder(drop.items(Frame.class));
        if (!frames.isEmpty()) {
            if (drop.isCopying()) {
                return new Accepted(
                        layout.gap(lane, gap), edits.insert("Copy Frames", lane, gap, FrameCommands.copies(frames)));
            }
            List<Frame> leaving = frames.stream()
                    .filter(frame -> !lane.frames().contains(frame))
                    .toList();
            return Animations.whyNotRemove(leaving)
                    .<Outcome>map(reason -> new Rejected(reason + Keys.inText(" Hold {M1} to copy it.")))
                    .orElseGet(
                            () -> new Accepted(layout.gap(lane, gap), edits.insert("Move Frames", lane, gap, frames)));
        }
        List<Sprite> sprites = edits.spritesOf(drop.items(Ref.class));
        if (sprites.isEmpty()) {
            return new Rejected("Only sprites and sheets can be dropped into a lane.");
        }
        for (int i = 0; i < lane.frames().size(); i++) {
            Rectangle slot = layout.frame(lane, i);
            if (Math.abs(drop.location().x - slot.getCenter().x) < slot.width / 4) {
                return new Accepted(slot, edits.replace(List.of(lane.frames().get(i)), sprites));
            }
        }
        return new Accepted(
                layout.gap(lane, gap), edits.insert("Add Frames", lane, gap, Animations.newFrames(sprites)));
    }
}
