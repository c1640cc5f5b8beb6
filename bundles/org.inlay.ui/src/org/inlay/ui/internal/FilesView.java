package org.inlay.ui.internal;

import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.actions.ActionGroup;
import org.eclipse.ui.navigator.CommonNavigator;
import org.inlay.ui.OpenProject;
import org.inlay.ui.OpenProjects;

/** The platform's file navigator, set up in {@code plugin.xml}, on the current project's folder. */
public final class FilesView extends CommonNavigator {
static final String ID = "org.inlay.ui.files";

@Override
public void createPartControl(Composite parent) {
super.createPartControl(parent);
OpenProjects.onSwitch(parent, () -> getCommonViewer().setInput(getInitialInput()));
}

@Override
protected Object getInitialInput() {
return OpenProjects.current().map(OpenProject::container).orElse(ResourcesPlugin.getWorkspace().getRoot());
}

/** The tool bar's working sets, filters and frames are for programmers. */
@Override
protected ActionGroup createCommonActionGroup() {
return new ActionGroup() {};
}
}
