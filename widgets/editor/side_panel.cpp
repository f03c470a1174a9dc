#include "widgets/editor/side_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/editor/brush_palette.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/level_settings.h"
#include "widgets/editor/picture_tab.h"
#include "widgets/editor/selection_panel.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace ratcade::editor {

SidePanel::SidePanel(History &history, Toolbox &toolbox, Selection &selection)
    : m_tabs(new QButtonGroup(this))
    , m_pages(new QStackedWidget)
{
    const std::array palettes{new BrushPalette(Brush::Layer::Bricks, history, toolbox),
                              new BrushPalette(Brush::Layer::Drops, history, toolbox),
                              new BrushPalette(Brush::Layer::Parts, history, toolbox)};
    auto *settings = new LevelSettings(history);
    QBoxLayout *tabs = row({}, 2);
    const auto addPage = [&](const char *name, const Picture &picture, QWidget *page) {
        auto *tab = named(name, new PictureTab(picture));
        m_tabs->addButton(tab, m_pages->addWidget(page));
        tabs->addWidget(tab, 1);
    };
    addPage("bricksTab", brushPicture(Brush::of(Brick::Red)), palettes[BricksPage]);
    addPage("dropsTab", brushPicture(Brush::of(PowerUp::ExtraLife)), palettes[DropsPage]);
    addPage("partsTab", brushPicture(Brush::of(PartKind::Cheese)), palettes[PartsPage]);
    addPage("settingsTab", paintLabelTag, settings);
    m_pages->addWidget(new SelectionPanel(selection));
    m_tabs->button(BricksPage)->setChecked(true);
    setLayout(column({tabs, {m_pages, 1}}, Gap / 2));

    connect(settings, &LevelSettings::shrinkingStopped, this, &SidePanel::shrinkingStopped);
    // The palette on show and the brush in hand always agree.
    connect(m_tabs, &QButtonGroup::idToggled, this, [this, palettes, &toolbox](int page, bool isChecked) {
        if (!isChecked)
            return;
        m_pages->setCurrentIndex(page);
        if (page != SettingsPage && toolbox.brush().layer != palettes[page]->brush().layer)
            toolbox.setBrush(palettes[page]->brush());
        else if (toolbox.tool() == Tool::Select)
            toolbox.setBrush(toolbox.brush());
    });
    connect(&toolbox, &Toolbox::changed, this, [this, &toolbox] { follow(toolbox); });
    refresh();
}

void SidePanel::refresh()
{
    const auto label = [this](Page page, const QString &word, const QString &detail) {
        m_tabs->button(page)->setText(word);
        describe(m_tabs->button(page), word, detail);
    };
    label(BricksPage, tr("Bricks"), {});
    label(DropsPage, tr("Drops"), tr("Hide one in a brick, and it falls when the brick breaks."));
    label(PartsPage, tr("Parts"), tr("Shuttles and rings are made of the brick chosen last."));
    label(SettingsPage, tr("Level"), tr("Title, size and backdrop"));
}

void SidePanel::follow(const Toolbox &toolbox)
{
    if (toolbox.tool() != Tool::Select) {
        if (m_tabs->checkedId() != SettingsPage)
            m_tabs->button(static_cast<int>(toolbox.brush().layer))->setChecked(true);
    } else if (QAbstractButton *tab = m_tabs->checkedButton()) {
        m_tabs->setExclusive(false); // or one would have to stay checked
        tab->setChecked(false);
        m_tabs->setExclusive(true);
        m_pages->setCurrentIndex(SelectionPage);
    }
}

} // namespace ratcade::editor
