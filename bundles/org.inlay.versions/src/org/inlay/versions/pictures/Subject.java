package org.inlay.versions.pictures;

import org.eclipse.emf.ecore.EObject;
import org.inlay.core.Project;

/** A readable resource in one version of a project. */
public record Subject(Project project, EObject resource) {}
