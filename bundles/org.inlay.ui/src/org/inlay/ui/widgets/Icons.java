package org.inlay.ui.widgets;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.inlay.core.ResourceType;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.osgi.framework.FrameworkUtil;

/** Inlay's icons. Their images live as long as the display. */
public final class Icons {
    private static final Map<ImageDescriptor, Image> IMAGES = new HashMap<>();

    private static final Map<ImageDescriptor, ImageDescriptor> DISABLED = new HashMap<>();
    private static final Map<ImageDescriptor, ImageDescriptor> PRESSED = new HashMap<>();
    private static final int GREY = 0x8691A3;
    private static final int PLATE = 0xFF2F7FDB;

    private Icons() {}

    /** Returns an icon of this bundle. */
    public static ImageDescriptor of(String name) {
        return of(Icons.class, name);
    }

    /** Returns an icon from the {@code icons} folder of a class's bundle. */
    public static ImageDescriptor of(Class<?> owner, String name) {
        return at("platform:/plugin/" + FrameworkUtil.getBundle(owner).getSymbolicName() + "/icons/" + name + ".svg");
    }

    /** Returns a type's own icon, or else the generic one. */
    public static ImageDescriptor of(ResourceType type) {
        return type.icon().map(Icons::at).orElseGet(() -> of("resource"));
    }

    private static ImageDescriptor at(String url) {
        return ImageDescriptor.createFromURI(URI.create(url));
    }

    /** Returns a faint version of an icon. In a dark theme, the platform's disabled look is brighter than the icon. */
    public static ImageDescriptor disabled(ImageDescriptor icon) {
        return DISABLED.computeIfAbsent(
                icon,
                key -> derive(
                        icon,
                        pixels -> Pixels.of(
                                pixels.width(), pixels.height(), (x, y) -> pixels.alpha(x, y) * 2 / 5 << 24 | GREY)));
    }

    /** Returns the icon on a coloured plate, since a pressed tool button alone is hard to see in a dark theme. */
    static ImageDescriptor pressed(ImageDescriptor icon) {
        return PRESSED.computeIfAbsent(
                icon,
                key -> derive(
                        icon,
                        pixels -> Surface.stack(List.of(
                                Pixels.of(pixels.width(), pixels.height(), (x, y) -> PLATE),
                                Pixels.of(pixels.width(), pixels.height(), (x, y) -> pixels.argb(x, y) | 0xFFFFFF)))));
    }

    /** @param change receives the icon's shape, in black */
    private static ImageDescriptor derive(ImageDescriptor icon, UnaryOperator<Pixels> change) {
        return ImageDescriptor.createFromImageDataProvider(zoom -> Optional.ofNullable(icon.getImageData(zoom))
                .map(data -> PixelImages.toImageData(
                        change.apply(Pixels.of(data.width, data.height, (x, y) -> data.getAlpha(x, y) << 24))))
                .orElse(null));
    }

    /** Returns the shared image of an icon. Do not dispose of it. */
    public static Image image(ImageDescriptor icon) {
        return IMAGES.computeIfAbsent(icon, JFaceResources.getResources()::create);
    }
}
