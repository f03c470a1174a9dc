#include "widgets/rps/table/character_view.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/table/banter.h"
#include "widgets/rps/table/tabletop.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/easing.h"

namespace ratcade::rps {
namespace {

constexpr std::chrono::milliseconds HopTime{280};
constexpr int HopHeight = 8;
constexpr int BalloonPadding = 6;
constexpr int BalloonTail = 9;

} // namespace

CharacterView::CharacterView(const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_room(named("opponentFigure", new PictureView))
    , m_hop(new Transition(clock, *this, HopTime))
{
    auto *line = named("opponentLine", new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre));
    line->setLineCount(2, Qt::AlignVCenter);
    m_line = line;
    setPadding(this, {BalloonPadding, BalloonPadding, BalloonPadding, 0});
    setLayout(column({m_line, {m_room, 1}}, BalloonPadding + BalloonTail));
}

void CharacterView::setScene(const TableScene &scene)
{
    const Character character = scene.seats[Side::Far].character.value_or(Character::Random);
    m_figure = seatedFigureOf(character, scene.pose(), scene.sign);
    m_sprites.clear();
    m_line->setText(Banter::in(scene));
    m_room->setAccessibleName(scene.sign ? signWords(character, *scene.sign) : scene.seats[Side::Far].name);
    if (scene.sign)
        announce(*this, m_room->accessibleName());
    m_hop->start();
}

void CharacterView::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room = m_room->geometry();
    const QSizeF size = SeatedBox.size().scaled(room.size(), Qt::KeepAspectRatio);
    const QRectF box({room.center().x() - size.width() / 2, room.top()}, size);

    if (!m_line->text().isEmpty()) {
        const QRectF balloon = QRectF(m_line->geometry()).marginsAdded(QMarginsF() + scaled(BalloonPadding - 1.0));
        const QPointF root(balloon.center().x(), balloon.bottom() - 1);
        const double tail = scaled(double{BalloonTail});
        const QPainterPath shape = roundedBox(balloon, scaled(ControlRadius)) +
                                   polygon({root - QPointF(tail, 0), root + QPointF(tail, 0), root + QPointF(0, tail)});
        painter.fillPath(shape, theme.sunken);
        painter.strokePath(shape, roundPen(theme.line, scaled(1.5)));
    }
    painter.translate(0, -qRound(scaled(HopHeight) * leap(m_hop->progress(), 0, 1)));
    m_sprites.draw(painter, int{isRightToLeft()}, box, [&](QPainter &sprite) {
        if (isRightToLeft()) // it faces the player
            sprite.setTransform(QTransform(-1, 0, 0, 1, 2 * box.center().x(), 0), true);
        m_figure(sprite, box);
    });
}

QString CharacterView::signWords(Character character, Throw sign)
{
    if (character == Character::Raccoon) //: %1 is Rock, Paper or Scissors.
        return tr("The sign says: %1.").arg(ThrowWords::name(sign));
    return EnumMap<Throw, QString>{{Throw::Rock, tr("The ears are curled up.")},
                                   {Throw::Paper, tr("The ears lie flat.")},
                                   {Throw::Scissors, tr("The ears are crossed.")}}[sign];
}

} // namespace ratcade::rps
