package org.inlay.sprites.recolour;

import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.inlay.core.Draft;
import org.inlay.core.Names;
import org.inlay.sprites.Sheets;
import org.inlay.sprites.collision.CollisionEdits;
import org.inlay.sprites.model.Sheet;
import org.inlay.sprites.model.Sprite;
import org.inlay.sprites.values.Position;
import org.inlay.sprites.values.Size;

/**
 * Keeps the sprites of a recoloured sheet on the cells of the source's sprites with the same numbers. No sprite is ever
 * deleted, and one that the user has deleted does not return.
 */
final class RecolourLayout {
    private RecolourLayout() {}

    static boolean matches(Sheet sheet, Sheet source) {
        Map<Integer, Sprite> own = byNumber(sheet);
        return Sheets.cellSize(sheet).equals(Sheets.cellSize(source))
                && source.getSprites().stream()
                        .allMatch(original -> own.containsKey(original.getNumber())
                                ? Sheets.cellOf(own.get(original.getNumber())).equals(Sheets.cellOf(original))
                                : original.getNumber() < sheet.getNextNumber());
    }

    /** @param isScaled whether the image has changed its size, so that other cells mean scaled art */
    static void follow(Draft draft, Sheet sheet, Sheet source, boolean isScaled) {
        Map<Integer, Sprite> own = byNumber(sheet);
        Set<String> names = sheet.getSprites().stream()
                .map(Sprite::getName)
                .filter(Objects::nonNull)
                .map(Names::key)
                .collect(Collectors.toSet());
        Size old = Sheets.cellSize(sheet);
        Size cell = Sheets.cellSize(source);
        for (Sprite original : source.getSprites()) {
            Sprite sprite = own.get(original.getNumber());
            if (sprite != null) {
                if (!old.equals(cell) && !old.isEmpty()) {
                    if (isScaled) {
                        CollisionEdits.scale(sprite, old, cell);
                    } else {
                        CollisionEdits.move(sprite, cornerOf(sprite, old).minus(cornerOf(original, cell)));
                    }
                }
                Sheets.place(sprite, Sheets.cellOf(original));
            } else if (original.getNumber() >= sheet.getNextNumber()) {
                Sprite copy = copyOf(draft, original);
                if (copy.getName() != null && names.contains(Names.key(copy.getName()))) {
                    copy.setName(null);
                }
                ((InternalEList<Sprite>) sheet.getSprites()).addUnique(copy);
            }
        }
        ECollections.sort(sheet.getSprites(), Comparator.comparingInt(Sprite::getNumber));
        Sheets.resize(sheet, cell);
    }

    /** The copy plays no animation, since the original's has the source's colours. */
    private static Sprite copyOf(Draft draft, Sprite original) {
        Sprite copy = EcoreUtil.copy(original);
        copy.unsetMirrorId();
        copy.setImportedAs(null);
        copy.setPlays(null);
        draft.giveId(copy);
        return copy;
    }

    private static Position cornerOf(Sprite sprite, Size cell) {
        return new Position(sprite.getColumn() * cell.width(), sprite.getRow() * cell.height());
    }

    private static Map<Integer, Sprite> byNumber(Sheet sheet) {
        return sheet.getSprites().stream()
                .collect(Collectors.toMap(Sprite::getNumber, sprite -> sprite, (first, second) -> first));
    }
}
