package org.inlay.sprites.recolour;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Draft;
import org.inlay.core.Entry;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.core.Usage;
import org.inlay.core.Usages;
import org.inlay.core.files.ChangeSet;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.SheetImages;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.Reskin;
import org.inlay.sprites.edits.SheetEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.Recolouring;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.repaint.Repaint;
import org.inlay.sprites.values.Colour;
import org.inlay.sprites.values.Size;

/** The operations that make recoloured sheets and keep them up to date. */
public final class Recolour {
    private Recolour() {}

    /**
     * Makes a sheet in other colours, with a copy of each animation that has frames on the source.
     *
     * @throws Refusal if the name is taken, or the source lacks one of the colours
     */
    public static ChangeSet create(Project project, Ref from, String name, ColourTable colours) {
        Sheet source = (Sheet) project.get(from);
        Pixels original = imageOf(project, source);
        requireColours(source, original, colours.swaps().keySet());
        Draft draft = project.draft();
        Pixels image = colours.apply(original);
        byte[] file = ImageFiles.encodePng(image);
        Ref ref = SheetEdits.add(
                draft,
                new SheetEdits.NewSheet(
                        name,
                        file,
                        Sheets.cellSize(source),
                        Objects.toString(source.getAuthor(), ""),
                        Objects.toString(source.getLicense(), ""),
                        false));
        Sheet sheet = (Sheet) draft.current(ref).orElseThrow();
        sheet.setPivot(source.getPivot());
        sheet.setOffset(source.getOffset());
        sheet.setFit(source.getFit());
        sheet.eSet(
                SpritesPackage.Literals.PROPERTY_OWNER__CLASS,
                source.eGet(SpritesPackage.Literals.PROPERTY_OWNER__CLASS));
        sheet.getProperties().addAll(EcoreUtil.copyAll(source.getProperties()));
        Recolouring recolouring = SpritesFactory.eINSTANCE.createRecolouring();
        recolouring.setSource((Sheet) project.reference(Ref.to(source)));
        colours.writeTo(recolouring);
        recolouring.setSourceHash(
                RecolourState.sourceHash(SheetImages.file(project, source).orElseThrow(), colours));
        recolouring.setResultHash(RecolourState.resultHash(image));
        sheet.setRecolour(recolouring);
        RecolourLayout.follow(draft, sheet, source, false);
        ChangeSet made = draft.changes("Recolour " + from + " as " + ref);
        return made.then(copyAnimations(project.after(made), Ref.to(source), ref));
    }

    /**
     * Gives a recoloured sheet other colours. The sheets that are recoloured from it follow.
     *
     * @param force whether an image that was painted on may be replaced
     */
    public static ChangeSet change(Project project, Ref ref, ColourTable colours, boolean force) {
        Sheet saved = (Sheet) project.get(ref);
        if (saved.getRecolour() == null || RecolourState.of(project, saved) == RecolourState.BLOCKED) {
            throw Refusal.of(
                    ref + " has no source to be recoloured from", Usages.transitiveErrors(project, List.of(ref)));
        }
        if (!force && RecolourState.isPainted(project, saved)) {
            throw Refusal.of("the image of " + ref + " has been painted on; --force replaces it");
        }
        Sheet source = saved.getRecolour().getSource();
        Set<Colour> known = ColourTable.of(saved.getRecolour()).swaps().keySet();
        requireColours(
                source,
                imageOf(project, source),
                colours.swaps().keySet().stream()
                        .filter(colour -> !known.contains(colour))
                        .toList());
        Draft draft = project.draft();
        colours.writeTo(draft.edit(ref, Sheet.class).getRecolour());
        ChangeSet edited = draft.changes("Change the colours of " + ref);
        Draft next = project.after(edited).draft();
        follow(next, ref, force);
        return edited.then(next.changes(edited.label()));
    }

    /**
     * Brings a sheet up to date, with the sheets that it is recoloured from and those that are recoloured from it.
     * Sheets that were painted on are left as they are.
     *
     * @param force whether the named sheet is replaced even so
     */
    public static void follow(Draft draft, Ref ref, boolean force) {
        Project project = draft.project();
        Sheet sheet = (Sheet) project.get(ref);
        Set<Sheet> forced = force ? Set.of(sheet) : Set.of();
        Map<Sheet, Optional<byte[]>> files = new HashMap<>();
        update(draft, sheet, forced, files);
        Usages.all(project, ref).stream()
                .map(Usage::user)
                .filter(user -> user.type().equals(SpriteTypes.SHEET))
                .distinct()
                .flatMap(user -> project.resolve(user).stream())
                .map(Sheet.class::cast)
                .filter(user -> RecolourState.chainOf(user).contains(sheet))
                .forEach(user -> update(draft, user, forced, files));
    }

    /** Returns the sheets, and then the animations, that can be brought up to date without loss. */
    public static List<Ref> staleResources(Project project) {
        return Stream.of(SpriteTypes.SHEET, SpriteTypes.ANIMATION)
                .flatMap(type -> project.index().entries(project.types().get(type)).stream())
                .map(Entry::ref)
                .filter(ref -> project.index().usagesIn(ref).stream()
                        .anyMatch(usage -> usage.target().type().equals(ref.type())))
                .filter(ref -> project.problemsOf(ref).stream()
                        .anyMatch(problem -> problem.rule().equals(RecolourRule.STALE)))
                .toList();
    }

    /**
     * Updates a sheet after its sources. Images depend on the saved files alone, so several fixes can share a draft.
     *
     * @param files the image file that each sheet visited so far will have
     * @return the sheet's entry in {@code files}
     */
    private static Optional<byte[]> update(
            Draft draft, Sheet saved, Set<Sheet> forced, Map<Sheet, Optional<byte[]>> files) {
        Project project = draft.project();
        if (!files.containsKey(saved)) {
            files.put(saved, SheetImages.file(project, saved));
            if (saved.getRecolour() != null
                    && RecolourState.of(project, saved) != RecolourState.BLOCKED
                    && (forced.contains(saved) || !RecolourState.isPainted(project, saved))) {
                RecolourState.sourceOf(saved)
                        .flatMap(source -> update(draft, source, forced, files))
                        .ifPresent(sourceFile -> files.put(
                                saved, Optional.of(derive(draft, saved, sourceFile, forced.contains(saved)))));
            }
        }
        return files.get(saved);
    }

    private static byte[] derive(Draft draft, Sheet saved, byte[] sourceFile, boolean force) {
        Project project = draft.project();
        Sheet sheet = draft.edit(Ref.to(saved), Sheet.class);
        Sheet source = saved.getRecolour().getSource();
        ColourTable colours = ColourTable.of(saved.getRecolour());
        Pixels image = colours.apply(Repaint.decode(Ref.to(source), sourceFile));
        boolean isScaled =
                !SheetImages.of(project).size(saved).equals(Optional.of(new Size(image.width(), image.height())));
        RecolourLayout.follow(
                draft,
                sheet,
                draft.current(Ref.to(source)).map(Sheet.class::cast).orElse(source),
                isScaled);
        if (!force && RecolourState.isMadeFrom(project, saved, sourceFile)) {
            return SheetImages.file(project, saved).orElseThrow();
        }
        String path = SheetImages.path(saved).orElseThrow();
        project.index().usersOfFile(path).stream()
                .filter(user -> !user.ref().equals(Ref.to(saved)))
                .findFirst()
                .ifPresent(user -> {
                    throw Refusal.of(path + " is also the image of " + user.ref() + "; give " + Ref.to(saved)
                            + " a Filename of its own");
                });
        byte[] file = ImageFiles.encodePng(image);
        draft.write(path, file);
        sheet.setImageHash(Sheets.hash(file));
        sheet.getRecolour().setSourceHash(RecolourState.sourceHash(sourceFile, colours));
        sheet.getRecolour().setResultHash(RecolourState.resultHash(image));
        return file;
    }

    private static ChangeSet copyAnimations(Project project, Ref from, Ref onto) {
        Sheet source = (Sheet) project.get(from);
        List<Ref> animations = Usages.direct(project, from).stream()
                .map(Usage::user)
                .filter(user -> user.type().equals(SpriteTypes.ANIMATION))
                .distinct()
                .filter(user -> project.resolve(user).isPresent()
                        && Reskin.sheetOf(project, List.of(user)).isPresent())
                .toList();
        Draft draft = project.draft();
        List<Ref> copies = Reskin.copy(draft, animations, from, List.of(onto));
        for (Sprite sprite : source.getSprites()) {
            if (sprite.getPlays() != null) {
                Ref played = Ref.to(sprite.getPlays());
                draft.edit(Ref.part(SpriteTypes.SPRITE, onto.name(), sprite.getNumber()), Sprite.class)
                        .setPlays((Animation) project.reference(
                                animations.contains(played) ? copies.get(animations.indexOf(played)) : played));
            }
        }
        return draft.changes("Copy the animations");
    }

    private static Pixels imageOf(Project project, Sheet sheet) {
        SheetImages images = SheetImages.of(project);
        return images.image(sheet)
                .orElseThrow(() -> Refusal.of(images.failure(sheet).orElseThrow()));
    }

    private static void requireColours(Sheet source, Pixels image, Collection<Colour> colours) {
        colours.stream()
                .filter(colour -> !ColourTable.occursIn(image, colour))
                .findFirst()
                .ifPresent(colour -> {
                    throw Refusal.of(Ref.to(source) + " has no pixel of " + colour + "; its colours are "
                            + Wording.shortList(ColourTable.coloursOf(image), 16));
                });
    }
}
