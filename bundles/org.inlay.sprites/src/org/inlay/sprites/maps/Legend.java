package org.inlay.sprites.maps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Swatch;
import org.inlay.sprites.values.CellCode;
import org.inlay.sprites.values.Flip;

/**
 * Translates between the codes in a map's rows and the paints that they stand for. It loads no document, and is valid
 * until something else changes the map's legend.
 */
public final class Legend {
    private static final List<EReference> TARGETS = List.of(
            SpritesPackage.Literals.SWATCH__MATERIAL,
            SpritesPackage.Literals.SWATCH__TILE,
            SpritesPackage.Literals.SWATCH__ANIMATION,
            SpritesPackage.Literals.SWATCH__SHEET);
    private static final int MAX_PLAIN_SYMBOL = 6;
    private static final int LETTERS = 26;

    private final BlockMap map;
    private final Map<String, MapPaint> targets = new HashMap<>();
    private final Map<MapPaint, String> symbols = new HashMap<>();

    public Legend(BlockMap map) {
        this.map = map;
        map.getLegend().forEach(this::register);
    }

    /** Returns what a swatch refers to. A valid swatch has exactly one target. */
    public static List<Ref> targetsOf(Swatch swatch) {
        return TARGETS.stream()
                .map(feature -> (EObject) swatch.eGet(feature, false))
                .filter(Objects::nonNull)
                .map(Ref::to)
                .toList();
    }

    public static boolean isSymbol(String text) {
        return !text.isEmpty() && text.chars().allMatch(Character::isLetter);
    }

    /**
     * Returns a free symbol for a name. It depends on the name alone where possible, so that two branches which add the
     * same resource agree, and two which add different ones do not.
     */
    public static String symbolFor(String name, Predicate<String> isTaken) {
        String letters = name.replaceAll("[^A-Za-z]", "");
        String symbol = letters.equals(name) && name.length() <= MAX_PLAIN_SYMBOL ? name : "";
        for (int hash = name.hashCode() >>> 1; symbol.isEmpty() || isTaken.test(symbol); hash++) {
            String stem = symbol.isEmpty() || hash - (name.hashCode() >>> 1) < LETTERS * LETTERS
                    ? letters.substring(0, Math.min(2, letters.length()))
                    : symbol;
            symbol = stem
                    + (char) ('a' + Math.floorMod(hash / LETTERS, LETTERS))
                    + (char) ('a' + Math.floorMod(hash, LETTERS));
        }
        return symbol;
    }

    /** Returns a cell's paint. Empty for an empty cell, and for a code that the legend does not explain. */
    public Optional<MapPaint> paintOf(CellCode code) {
        MapPaint target = targets.get(code.symbol());
        if (target == null || code.hasNumber() != target.ref().type().equals(SpriteTypes.SHEET)) {
            return Optional.empty();
        }
        return Optional.of((code.hasNumber()
                        ? MapPaint.of(Ref.part(SpriteTypes.SPRITE, target.ref().name(), code.number()))
                        : target)
                .flipped(code.flip()));
    }

    /** Returns the code for a paint, and adds a swatch to the map if it has none for it. */
    public CellCode codeFor(Project project, MapPaint paint) {
        Ref target = paint.isSprite() ? new Ref(SpriteTypes.SHEET, paint.ref().documentName()) : paint.ref();
        MapPaint key = new MapPaint(target.key(), paint.modifier(), Flip.NONE);
        if (!symbols.containsKey(key)) {
            Swatch swatch = SpritesFactory.eINSTANCE.createSwatch();
            Set<String> taken = map.getLegend().stream().map(Swatch::getSymbol).collect(Collectors.toSet());
            swatch.setSymbol(
                    symbolFor(target.name() + (paint.modifier() == 0 ? "" : paint.modifier()), taken::contains));
            swatch.eSet(swatch.eClass().getEStructuralFeature(target.type()), project.reference(target));
            swatch.setModifier(paint.modifier());
            map.getLegend().add(swatch);
            register(swatch);
        }
        return new CellCode(
                symbols.get(key),
                paint.isSprite() ? Integer.parseInt(paint.ref().partName()) : CellCode.NO_NUMBER,
                paint.flip());
    }

    private void register(Swatch swatch) {
        targetsOf(swatch).stream().limit(1).forEach(target -> {
            if (targets.putIfAbsent(swatch.getSymbol(), new MapPaint(target, swatch.getModifier(), Flip.NONE)) == null
                    && isSymbol(swatch.getSymbol())) {
                symbols.putIfAbsent(new MapPaint(target.key(), swatch.getModifier(), Flip.NONE), swatch.getSymbol());
            }
        });
    }
}
