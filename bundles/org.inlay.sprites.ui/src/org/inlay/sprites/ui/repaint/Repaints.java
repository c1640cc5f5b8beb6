package org.inlay.sprites.ui.repaint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Settings;
import org.inlay.core.Workers;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Wording;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.repaint.PreviousImageCache;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.ui.BuildFollower;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;

/**
 * Looks, after each build, for sheets whose art has moved away from their sprites. It offers once for each such image
 * to move the sprites, and keeps a warning until the user has done so.
 */
public final class Repaints implements BuildFollower {
    private static final int RETRY_MILLIS = 500;
    private static final Map<IContainer, Map<Ref, Repaint>> PENDING = new ConcurrentHashMap<>();

    /** Returns the repaint for which a sheet's sprites have not been moved yet, if there is one. */
    public static Optional<Repaint> pending(OpenProject open, Ref sheet) {
        return Optional.ofNullable(
                PENDING.getOrDefault(open.container(), Map.of()).get(sheet));
    }

    public static void review(OpenProject open, Ref sheet) {
        if (open.project()
                .document(sheet)
                .filter(document -> Operations.save(open, document))
                .isPresent()) {
            pending(open, sheet).ifPresent(repaint -> new RepaintPage(open, repaint).run());
        }
    }

    @Override
    public List<Problem> follow(IContainer folder, Project saved) {
        Map<Ref, Repaint> found = new LinkedHashMap<>();
        Workers.over("Comparing images", saved.index().entries(saved.types().get(SpriteTypes.SHEET)))
                .forEach(entry -> PreviousImageCache.findRepaint(saved, entry.ref())
                        .ifPresent(repaint -> found.put(entry.ref(), repaint)));
        PreviousImageCache.prune(saved);
        PENDING.keySet().removeIf(known -> !known.exists());
        Map<Ref, Repaint> before = Objects.requireNonNullElse(PENDING.put(folder, found), Map.of());
        if (!found.isEmpty() || !before.isEmpty()) {
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> OpenProjects.containing(folder.getFile(IPath.forPosix(Settings.FILE)))
                            .ifPresent(open -> notifyChanges(open, before, found)));
        }
        return found.values().stream().map(repaint -> warning(saved, repaint)).toList();
    }

    private static void notifyChanges(OpenProject open, Map<Ref, Repaint> before, Map<Ref, Repaint> now) {
        open.fireChanged(
                Stream.concat(before.keySet().stream(), now.keySet().stream()).collect(Collectors.toSet()));
        now.forEach((sheet, repaint) -> {
            if (!before.containsKey(sheet)) {
                openDialogWhenActive(open, sheet);
            }
        });
    }

    /**
     * Opens the repaint dialog once a workbench window is active: not over another dialog, or while the artist is still
     * in the paint program.
     */
    private static void openDialogWhenActive(OpenProject open, Ref sheet) {
        Display display = Display.getCurrent();
        if (open.isOpen() && pending(open, sheet).isPresent()) {
            if (Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                    .anyMatch(window -> window.getShell() == display.getActiveShell())) {
                RefusalDialogs.attempt("Follow the Art", () -> review(open, sheet));
            } else {
                display.timerExec(RETRY_MILLIS, () -> openDialogWhenActive(open, sheet));
            }
        }
    }

    private static Problem warning(Project saved, Repaint repaint) {
        List<Ref> displaced = repaint.sprites().stream()
                .filter(sprite -> sprite.change().isDisplaced())
                .map(Repaint.AffectedSprite::sprite)
                .toList();
        return Problem.warning(
                saved.index().find(displaced.get(0)).orElseThrow().location(),
                "repainted",
                "the art of " + Wording.count(displaced.size(), "sprite") + " has left its cell in the image of "
                        + repaint.sheet() + "; open the sheet to follow it");
    }
}
