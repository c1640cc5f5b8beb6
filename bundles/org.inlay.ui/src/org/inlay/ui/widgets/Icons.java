package org.inlay.ui.widgets;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;

/** Inlay's icons. Their images live as long as the display. */
public final class Icons {
    private static final Map<ImageDescriptor, Image> IMAGES = new HashMap<>();

    private Icons() {}

    /** One of this bundle's. */
    public static ImageDescriptor of(String name) {
        return of(Icons.class, name);
    }

    /** One in the {@code icons} folder of a class's bundle. */
    public static ImageDescriptor of(Class<?> owner, String name) {
        return at("platform:/plugin/" + FrameworkUtil.getBundle(owner).getSymbolicName() + "/icons/" + name + ".svg");
    }

    public static ImageDescriptor at(String url) {
        return ImageDescriptor.createFromURI(java.net.URI.create(url));
    }

    public static Image image(ImageDescriptor icon) {
        return IMAGES.computeIfAbsent(icon, JFaceResources.getResources()::create);
    }
}
