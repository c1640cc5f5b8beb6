package org.inlay.product.state;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.ide.ResourceUtil;
import org.inlay.ui.internal.ProjectEditors;
import org.osgi.service.event.Event;

/**
 * Makes the tooltip of each editor's tab the path of its file on disk. Editors give the path in the workspace, which
 * the product's users never see. The tabs are changed, rather than the editors, so that this holds for the platform's
 * too.
 */
public final class TabTooltips {
    private TabTooltips() {}

    public static void install(IWorkbench workbench) {
        IEventBroker events = workbench.getService(IEventBroker.class);

        events.subscribe(UIEvents.ApplicationElement.TOPIC_TRANSIENTDATA, TabTooltips::correct);
        events.subscribe(UIEvents.UIElement.TOPIC_WIDGET, TabTooltips::correct);
    }

    static Optional<String> pathOf(IEditorInput input) {
        return Optional.ofNullable(ResourceUtil.getFile(input))
                .map(IFile::getLocation)
                .map(IPath::toOSString);
    }

    private static void correct(Event event) {
        if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MPart tab) {
            String key = IPresentationEngine.OVERRIDE_TITLE_TOOL_TIP_KEY;
            EditorTabs.editorOf(tab)
                    .flatMap(ProjectEditors::inputOf)
                    .flatMap(TabTooltips::pathOf)
                    .filter(path -> !path.equals(tab.getTransientData().get(key)))
                    .ifPresent(path -> tab.getTransientData().put(key, path));
        }
    }
}
