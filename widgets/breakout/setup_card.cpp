#include "widgets/breakout/setup_card.h"

#include "model/breakout/game.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/theme/format.h"

#include <QSlider>

namespace ratcade::breakout {

SetupCard::SetupCard(const Game &game, QWidget *parent)
    : ClosableCard(parent)
    , m_game(game)
    , m_title(new Label(TextStyle::Title, Tone::Normal, Label::Align::Centre))
    , m_warning(named("abandonWarning", new Label(TextStyle::Caption, Tone::Bad, Label::Align::Centre)))
    , m_classic(makeButton("startClassic", ButtonRole::Primary))
    , m_customTitle(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_preview(new PictureView([this](QPainter &painter, const QRectF &box) { paintPreview(painter, box); }))
    , m_settings(new QGridLayout)
    , m_rows(addSetting("rows", Setup().rows))
    , m_columns(addSetting("columns", Setup().columns))
    , m_speed(addSetting("speed", Setup().speed))
    , m_custom(makeButton("startCustom"))
    , m_cancel(makeButton("cancelSetup"))
{
    setArtSize(m_preview, {0, 96});
    followScale(this, [this] { m_preview->setMinimumWidth(symbolSize(360)); });
    m_settings->setColumnStretch(1, 1);
    setLayout(
        column({m_title, m_warning, m_classic, m_customTitle, m_preview, m_settings, row({{m_custom, 1}, m_cancel})},
               Gap - 2));
    setFirstFocus(this, m_classic);
    setAttribute(Qt::WA_NoMousePropagation);

    connect(m_classic, &QPushButton::clicked, this, [this] { emit chosen(Setup()); });
    connect(m_custom, &QPushButton::clicked, this, [this] { emit chosen(customSetup()); });
    connect(m_cancel, &QPushButton::clicked, this, &SetupCard::closed);
    connect(&game, &Game::phaseChanged, this, &SetupCard::refresh);
    refresh();
}

void SetupCard::refresh()
{
    m_title->setText(tr("New game"));
    m_warning->setText(tr("Starting a new game gives up this one and its winnings."));
    m_warning->setVisible(m_game.isUnderway());
    m_classic->setText(tr("Start a classic game"));
    m_customTitle->setText(tr("Or build your own wall:"));
    m_rows.show(tr("Rows"));
    m_columns.show(tr("Bricks per row"));
    m_speed.show(tr("Ball speed"));
    m_custom->setText(tr("Start a custom game"));
    m_cancel->setText(tr("Cancel"));
    m_preview->update();
}

void SetupCard::Setting::show(const QString &text) const
{
    name->setText(text);
    slider->setAccessibleName(text);
    value->setText(Format::number(slider->value()));
}

SetupCard::Setting SetupCard::addSetting(const char *name, int value)
{
    const Setting setting{new Label, named(name, new QSlider(Qt::Horizontal)),
                          new Label(TextStyle::Strong, Tone::Normal, Label::Align::Centre)};
    setting.name->setWordWrap(false);
    setting.slider->setRange(Setup::Min, Setup::Max);
    setting.slider->setPageStep(1);
    setting.slider->setValue(value);
    followScale(this, [label = setting.value] { label->setMinimumWidth(2 * label->fontMetrics().height()); });
    connect(setting.slider, &QSlider::valueChanged, this, &SetupCard::refresh);

    const int line = m_settings->count() == 0 ? 0 : m_settings->rowCount();
    m_settings->addWidget(setting.name, line, 0);
    m_settings->addWidget(setting.slider, line, 1);
    m_settings->addWidget(setting.value, line, 2);
    return setting;
}

Setup SetupCard::customSetup() const
{
    return {m_rows.slider->value(), m_columns.slider->value(), m_speed.slider->value()};
}

void SetupCard::paintPreview(QPainter &painter, const QRectF &box) const
{
    const QRectF design = QRectF(0, WallTop, FieldWidth, Setup::Max * BrickHeight).adjusted(-14, -14, 14, 14);
    const PainterScope scope(painter, design, box);
    painter.fillPath(roundedBox(design, 22), QColor(FieldShade).lighter(190));
    paintWall(painter, BrickWall(customSetup().rows, customSetup().columns));
}

} // namespace ratcade::breakout
