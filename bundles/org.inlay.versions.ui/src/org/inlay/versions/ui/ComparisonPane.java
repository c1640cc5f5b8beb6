package org.inlay.versions.ui;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareViewerPane;
import org.eclipse.compare.IEncodedStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.contentmergeviewer.TextMergeViewer;
import org.eclipse.compare.structuremergeviewer.DiffNode;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.problems.Wording;
import org.inlay.versions.pictures.PicturePair;
import org.inlay.versions.ui.pair.PicturePairPane;

/** The body of the compare editor: the words of a change, and a tab for each pair of pictures and each changed text. */
final class ComparisonPane extends Composite {
    private static final int MAX_WORD_LINES = 4;

    private final CompareConfiguration configuration;
    private final StyledText words;
    private final CTabFolder tabs;
    private final PicturePairPane pictures;
    private final CompareViewerPane textPane;
    /** Made when it is first needed, since a viewer that never had an input fails when it is disposed. */
    private TextMergeViewer texts;

    private VersionComparison shown;

    ComparisonPane(Composite parent, CompareConfiguration configuration) {
        super(parent, SWT.NONE);
        this.configuration = configuration;
        GridLayoutFactory.fillDefaults()
                .extendedMargins(0, 0, 1, 0)
                .spacing(0, 0)
                .applyTo(this);
        words = new StyledText(this, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
        words.setAlwaysShowScrollBars(false);
        words.setMargins(8, 4, 8, 4);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(words);
        addListener(SWT.Resize, event -> fitWords());
        tabs = new CTabFolder(this, SWT.BOTTOM | SWT.FLAT);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tabs);
        pictures = new PicturePairPane(tabs);
        pictures.handleCommands(configuration.getContainer().getWorkbenchPart().getSite());
        textPane = new CompareViewerPane(tabs, SWT.FLAT);

        tabs.addListener(SWT.Selection, event -> showSelected());
    }

    /** Shows a comparison, on the tab of the same name as before if there is one. */
    void show(VersionComparison comparison) {
        if (comparison.equals(shown)) {
            return;
        }
        shown = comparison;
        words.setText(comparison.words().stream().map(Wording::escapeControls).collect(Collectors.joining("\n")));
        Optional<String> selected = Optional.ofNullable(tabs.getSelection()).map(CTabItem::getText);
        tabs.setSelection(-1);
        Stream.of(tabs.getItems()).forEach(CTabItem::dispose);
        for (PicturePair pair : comparison.pictures()) {
            addTab(pair.title().isEmpty() ? "Picture" : pair.title(), pair);
        }
        for (VersionComparison.TextPair text : comparison.texts()) {
            addTab("Text of " + text.name().substring(text.name().lastIndexOf('/') + 1), text);
        }
        tabs.setSelection(0);
        Stream.of(tabs.getItems())
                .filter(tab -> selected.equals(Optional.of(tab.getText())))
                .findFirst()
                .ifPresent(tabs::setSelection);
        showSelected();
        fitWords();
    }

    @Override
    public boolean setFocus() {
        return pictures.isVisible() ? pictures.setFocus() : tabs.setFocus();
    }

    private void addTab(String title, Object content) {
        CTabItem tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(LegacyActionTools.escapeMnemonics(Wording.escapeControls(title)));
        tab.setData(content);
    }

    private void showSelected() {
        Object content =
                tabs.getSelection() == null ? null : tabs.getSelection().getData();
        if (content instanceof PicturePair pair) {
            String scale = pair.reduction() > 1 ? " (1:" + pair.reduction() + ")" : "";
            pictures.show(pair, configuration.getRightLabel(null) + scale, configuration.getLeftLabel(null) + scale);
            tabs.getSelection().setControl(pictures);
        } else if (content instanceof VersionComparison.TextPair text) {
            if (texts == null) {
                texts = new TextMergeViewer(textPane, configuration);
                textPane.setContent(texts.getControl());
                removeSwapButton();
            }
            textPane.setText(LegacyActionTools.escapeMnemonics(text.name()));
            tabs.getSelection().setControl(textPane);
            texts.setInput(new DiffNode(
                    new TextVersion(text.name(), text.after()), new TextVersion(text.name(), text.before())));
        }
        pictures.setVisible(content instanceof PicturePair);
        textPane.setVisible(content instanceof VersionComparison.TextPair);
    }

    /**
     * Of the buttons of a two-way comparison only Swap is a toggle. It has no effect on sides that are mirrored on
     * purpose.
     */
    private void removeSwapButton() {
        ToolBarManager tools = CompareViewerPane.getToolBarManager(textPane);
        Stream.of(tools.getItems())
                .filter(item -> item instanceof ActionContributionItem button
                        && button.getAction().getStyle() == IAction.AS_CHECK_BOX)
                .forEach(tools::remove);
        tools.update(true);
    }

    private void fitWords() {
        int needed = words.computeSize(Math.max(1, getClientArea().width - 32), SWT.DEFAULT).y;
        ((GridData) words.getLayoutData()).heightHint = Math.min(needed, MAX_WORD_LINES * words.getLineHeight());
        layout();
    }

    private record TextVersion(String name, String text) implements ITypedElement, IEncodedStreamContentAccessor {
        @Override
        public String getName() {
            return name;
        }

        @Override
        public Image getImage() {
            return null;
        }

        @Override
        public String getType() {
            return TEXT_TYPE;
        }

        @Override
        public InputStream getContents() {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public String getCharset() {
            return StandardCharsets.UTF_8.name();
        }
    }
}
