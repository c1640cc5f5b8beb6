package org.inlay.product;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.ui.PlatformUI;
import org.osgi.service.prefs.BackingStoreException;

/**
 * Chooses the pages of the Preferences dialog, and keeps their values among the {@link UserSettings}. The platform
 * keeps them in the workspace, of which a user has several.
 */
final class UserPreferences {
    private static final List<String> PAGES = List.of(
            AppearancePage.ID,
            "org.eclipse.ui.preferencePages.Keys",
            "org.eclipse.ui.preferencePages.GeneralTextEditor",
            "org.eclipse.ui.preferencePages.ColorsAndFonts");

    /**
     * The preference nodes that those pages write to, each with a pattern for their keys. Colours and highlights belong
     * to a theme.
     */
    private static final Map<String, String> KEYS = Map.of(
            "org.eclipse.ui.workbench", "org\\.eclipse\\.ui\\.commands|org\\.eclipse\\.jface\\.textfont",
            "org.eclipse.ui.editors", "(?i)(?!.*(color|css|highlighting|indication|textstyle)).*");

    private UserPreferences() {}

    /**
     * Copies the user's preferences into the workspace, and records later changes. Call it before the workbench starts.
     */
    static void load() {
        KEYS.forEach((name, pattern) -> {
            IEclipsePreferences node = InstanceScope.INSTANCE.getNode(name);
            Properties saved = read(name);
            try {
                Stream.of(node.keys()).filter(key -> key.matches(pattern)).forEach(node::remove);
            } catch (BackingStoreException e) {
                ILog.of(UserPreferences.class).warn("The preferences " + name + " cannot be read", e);
            }
            saved.stringPropertyNames().forEach(key -> node.put(key, saved.getProperty(key)));
            node.addPreferenceChangeListener(change -> {
                if (change.getKey().matches(pattern)) {
                    write(name, change.getKey(), (String) change.getNewValue());
                }
            });
        });
    }

    /** Removes the platform's pages for programmers and workspaces. The pages of drop-ins stay. */
    static void choosePages() {
        PreferenceManager pages = PlatformUI.getWorkbench().getPreferenceManager();
        List<IPreferenceNode> all = pages.getElements(PreferenceManager.PRE_ORDER);
        List<IPreferenceNode> kept = all.stream()
                .filter(page -> PAGES.contains(page.getId()) || !page.getId().startsWith("org.eclipse."))
                .toList();
        all.forEach(page -> Stream.of(page.getSubNodes()).forEach(page::remove));
        pages.removeAll();
        kept.forEach(pages::addToRoot);
    }

    private static Properties read(String node) {
        Properties values = new Properties();
        try {
            values.load(new StringReader(String.join("\n", UserSettings.read(node))));
        } catch (IOException | IllegalArgumentException e) {
            ILog.of(UserPreferences.class).warn("The preferences " + node + " cannot be read", e);
        }
        return values;
    }

    /** Reads the file again first, since another Inlay may have changed other keys. */
    private static void write(String node, String key, String value) {
        Properties values = read(node);
        values.compute(key, (same, old) -> value);
        StringWriter text = new StringWriter();
        try {
            values.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        UserSettings.write(node, text.toString().lines().toList());
    }
}
