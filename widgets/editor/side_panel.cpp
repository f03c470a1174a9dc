#include "widgets/editor/side_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/editor/brush_palette.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/level_settings.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace ratcade::editor {

SidePanel::SidePanel(History &history, Toolbox &toolbox)
    : m_tabs(new QButtonGroup(this))
{
    const std::array palettes{new BrushPalette(Brush::Layer::Bricks, history, toolbox),
                              new BrushPalette(Brush::Layer::Drops, history, toolbox)};
    auto *pages = new QStackedWidget;
    QBoxLayout *tabs = row({}, 2);
    const auto addPage = [&](const char *name, const Picture &picture, QWidget *page) {
        QPushButton *tab = makeIconButton(name, picture);
        tab->setCheckable(true);
        m_tabs->addButton(tab, pages->addWidget(page));
        tabs->addWidget(tab, 1);
    };
    addPage("bricksTab", brushPicture(Brush::of(Brick::Red)), palettes[BricksPage]);
    addPage("dropsTab", brushPicture(Brush::of(PowerUp::ExtraLife)), palettes[DropsPage]);
    addPage("settingsTab", paintLabelTag, new LevelSettings(history));
    m_tabs->button(BricksPage)->setChecked(true);
    setLayout(column({tabs, {pages, 1}}, Gap / 2));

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
    describe(m_tabs->button(BricksPage), tr("Bricks"));
    describe(m_tabs->button(DropsPage), tr("Drops"), tr("Hide one in a brick, and it falls when the brick breaks."));
    describe(m_tabs->button(SettingsPage), tr("Title, size and backdrop"));
}

} // namespace ratcade::editor
