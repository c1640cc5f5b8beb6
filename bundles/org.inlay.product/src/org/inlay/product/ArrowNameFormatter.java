package org.inlay.product;

import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.jface.bindings.keys.formatting.IKeyFormatter;
import org.eclipse.jface.bindings.keys.formatting.KeyFormatterFactory;
import org.eclipse.jface.util.Util;

/** Writes the arrow keys as words. JFace writes them as symbols, and a GTK menu then shows no key at all. */
final class ArrowNameFormatter implements IKeyFormatter {
    private final IKeyFormatter platform = SWTKeySupport.getKeyFormatterForPlatform();

    static void install() {
        if (Util.isGtk()) {
            KeyFormatterFactory.setDefault(new ArrowNameFormatter());
        }
    }

    @Override
    public String format(int key) {
        return withNames(platform.format(key));
    }

    @Override
    public String format(KeySequence keys) {
        return withNames(platform.format(keys));
    }

    @Override
    public String format(KeyStroke key) {
        return withNames(platform.format(key));
    }

    private static String withNames(String keys) {
        return keys.replace("←", "Left")
                .replace("→", "Right")
                .replace("↑", "Up")
                .replace("↓", "Down");
    }
}
