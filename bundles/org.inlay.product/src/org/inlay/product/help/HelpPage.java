package org.inlay.product.help;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * A place in the Markdown files of a bundle's folder {@code help}. The product's folder holds the manual.
 *
 * @param link the file's path in that folder, and perhaps {@code #} and a heading
 */
public record HelpPage(Bundle bundle, String link) {
    /** The manual's page on the IDE. */
    static final HelpPage HOME = inManual("ide.md");

    /** Returns the page that an editor or view has named, or else the manual's page on the IDE. */
    public static HelpPage of(String part) {
        return Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.inlay.ui.help"))
                .filter(page -> Objects.equals(page.getAttribute("part"), part))
                .findFirst()
                .flatMap(HelpPage::declaredBy)
                .orElse(HOME);
    }

    private static Optional<HelpPage> declaredBy(IConfigurationElement page) {
        return Optional.ofNullable(page.getAttribute("file"))
                .map(file ->
                        new HelpPage(Platform.getBundle(page.getContributor().getName()), file))
                .or(() -> Optional.ofNullable(page.getAttribute("manual")).map(HelpPage::inManual));
    }

    private static HelpPage inManual(String link) {
        return new HelpPage(FrameworkUtil.getBundle(HelpPage.class), link);
    }
}
