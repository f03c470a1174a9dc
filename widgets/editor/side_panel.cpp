#include "widgets/editor/side_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/editor/brush_palette.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/level_settings.h"
#include "widgets/editor/picture_tab.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace ratcade::editor {

SidePanel::SidePanel(History &history, Toolbox &toolbox)
    : m_tabs(new QButtonGroup(this))
{
    const std::array palettes{new BrushPalette(Brush::Layer::Bricks, history, toolbox),
                              new BrushPalette(Brush::Layer::Drops, history, toolbox)};
    auto *settings = new LevelSettings(history);
    auto *pages = new QStackedWidget;
    QBoxLayout *tabs = row({}, 2);
    const auto addPage = [&](const char *name, const Picture &picture, QWidget *page) {
        auto *tab = named(name, new PictureTab(picture));
        m_tabs->addButton(tab, pages->addWidget(page));
        tabs->addWidget(tab, 1);
    };
    addPage("bricksTab", brushPicture(Brush::of(Brick::Red)), palettes[BricksPage]);
    addPage("dropsTab", brushPicture(Brush::of(PowerUp::ExtraLife)), palettes[DropsPage]);
    addPage("settingsTab", paintLabelTag, settings);
    m_tabs->button(BricksPage)->setChecked(true);
    setLayout(column({tabs, {pages, 1}}, Gap / 2));

    connect(settings, &LevelSettings::shrinkingStopped, this, &SidePanel::shrinkingStopped);
    // The palette on show and the brush in hand always agree.
    connect(m_tabs, &QButtonGroup::idToggled, this, [pages, palettes, &toolbox](int page, bool isChecked) {
        if (!isChecked)
            return;
        pages->setCurrentIndex(page);
        if (page != SettingsPage && toolbox.brush().layer != palettes[page]->brush().layer)
            toolbox.setBrush(palettes[page]->brush());
    });
    connect(&toolbox, &Toolbox::changed, this, [this, &toolbox] {
        if (m_tabs->checkedId() != SettingsPage)
            m_tabs->button(toolbox.brush().layer == Brush::Layer::Bricks ? BricksPage : DropsPage)->setChecked(true);
    });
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
    label(SettingsPage, tr("Level"), tr("Title, size and backdrop"));
}

} // namespace ratcade::editor
