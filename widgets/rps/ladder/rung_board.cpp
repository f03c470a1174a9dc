#include "widgets/rps/ladder/rung_board.h"

#include "widgets/art/sketch.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/ladder/ladder_pictures.h"
#include "widgets/theme/format.h"

#include <QButtonGroup>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr int RungsInARow = 4;
constexpr int RungGap = 24;

/// A piece of ladder, which is gold once it has been climbed.
void paintLadderPiece(const Sketch &sketch, QLineF line, bool isClimbed)
{
    constexpr double HalfWidth = 13;
    constexpr double StepPitch = 11;
    const QColor colour = isClimbed ? hue::Amber : hue::Wood;
    const double reach = line.length() / scaled(2.0);
    sketch.placed(line.center(), -line.angle(), scaled(1.0), [&] {
        for (const double x : {-StepPitch / 2, StepPitch / 2})
            sketch.rod({x, -HalfWidth}, {x, HalfWidth}, 1.5, colour);
        for (const double y : {-HalfWidth, HalfWidth})
            sketch.rod({-reach, y}, {reach, y}, 2.5, colour);
    });
}

} // namespace

RungBoard::RungBoard(const Ladder &ladder, QWidget *parent)
    : View(parent)
    , m_ladder(ladder)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    followScale(grid, [grid] { grid->setSpacing(scaled(Scale::current().isCramped() ? RungGap * 2 / 3 : RungGap)); });
    auto *group = new QButtonGroup(this);
    for (int rung = 0; rung < RungCount; ++rung) {
        PictureButton *button = m_rungs[rung] = new PictureButton(0);
        button->setObjectName(u"rung%1"_s.arg(rung + 1));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        group->addButton(button, rung);
        const int level = rung / RungsInARow;
        const int step = rung % RungsInARow;
        grid->addWidget(button, (RungCount - 1) / RungsInARow - level, level % 2 == 0 ? step : RungsInARow - 1 - step);
    }
    connect(group, &QButtonGroup::idToggled, this, [this](int rung, bool isChosen) {
        if (isChosen) {
            m_chosen = rung;
            emit choiceChanged();
        }
    });
    connect(&ladder, &Ladder::changed, this, &RungBoard::refresh);
    refresh();
}

void RungBoard::choose(Character character)
{
    m_rungs[rungOf(character)]->setChecked(true);
}

void RungBoard::refresh()
{
    for (int rung = 0; rung < RungCount; ++rung) {
        const Character character = Rungs[rung];
        PictureButton *button = m_rungs[rung];
        button->setText(CharacterWords::name(character));
        button->setKeyHint(Format::number(rung + 1));
        QString standing = tr("Not reached yet");
        Picture picture = silhouetteOf(character);
        if (m_ladder.isBeaten(character)) {
            standing = tr("Beaten");
            picture = beatenPortraitOf(character);
        } else if (m_ladder.isReached(character)) {
            standing = tr("Next opponent");
            picture = portraitOf(character);
        }
        button->setPicture(picture);
        describe(button, tr("Rung %L1: %2").arg(rung + 1).arg(button->text()), standing);
    }
    update();
}

void RungBoard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int rung = 0; rung + 1 < RungCount; ++rung) {
        const QLineF line(QRectF(m_rungs[rung]->geometry()).center(), QRectF(m_rungs[rung + 1]->geometry()).center());
        paintLadderPiece(Sketch(painter), line, m_ladder.isBeaten(Rungs[rung]));
    }
}

} // namespace ratcade::rps
