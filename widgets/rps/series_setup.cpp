#include "widgets/rps/series_setup.h"

#include "model/common/typed_text.h"
#include "model/rps/series.h"
#include "widgets/common/controls.h"
#include "widgets/common/entry_field.h"
#include "widgets/common/focus.h"
#include "widgets/common/format.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/common/suggestion_row.h"
#include "widgets/rps/hand_painter.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr std::array PresetLengths{1, 3, 5, 10, 25, 100};
constexpr int DefaultLength = 5;
constexpr int FormWidth = 460;

std::optional<int> lengthIn(const QString &text)
{
    return typed::wholeNumber(text, Series::MinLength, Series::MaxLength);
}

void paintThreeHands(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, {-250, -100, 500, 200}, box);
    const std::array looks{HandLook::player(), HandLook::computer(), HandLook::player()};
    const std::array<QColor, 3> discs{0xff9db5, 0xffd970, 0x86d9c6};
    for (std::size_t index = 0; index < AllThrows.size(); ++index) {
        const PainterScope hand(painter);
        const double side = static_cast<double>(index) - 1;
        painter.translate(side * 166, std::abs(side) * 20 - 10);
        painter.fillPath(oval({}, 78, 78), discs[index]);
        painter.rotate(side * 14);
        paintHand(painter, squareAround({}, 68), AllThrows[index], looks[index]);
    }
}

} // namespace

SeriesSetup::SeriesSetup(QWidget *parent)
    : Card(parent)
    , m_title(new Label(TextStyle::Title, Tone::Normal, Label::Align::Centre))
    , m_rules(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_question(new Label(TextStyle::Heading, Tone::Normal, Label::Align::Centre))
    , m_presets(new SuggestionRow(u"lengthPreset"_s, PresetLengths.size()))
    , m_fewer(makeButton("fewerGames"))
    , m_more(makeButton("moreGames"))
    , m_entry(new EntryField(u"length"_s))
{
    auto *hands = new PictureView(paintThreeHands);
    hands->setMinimumHeight(90);
    hands->setMaximumHeight(280);
    auto *form = new QWidget;
    form->setMaximumWidth(FormWidth);
    form->setLayout(column({m_question, m_presets, m_entry}));
    setLayout(column(
        {Stretch(), {hands, 8}, m_title, m_rules, Stretch(), row({Stretch(), {form, 100}, Stretch()}), Stretch()}));
    setFirstFocus(this, m_entry);

    for (const auto &[button, step] : {std::pair(m_fewer, -1), std::pair(m_more, 1)}) {
        button->setText(step < 0 ? u"−"_s : u"+"_s);
        button->setAutoRepeat(true);
        m_entry->addStepButton(button);
        connect(button, &QPushButton::clicked, this, [this, step = step] { nudge(step); });
    }
    connect(m_presets, &SuggestionRow::chosen, m_entry, &EntryField::setText);
    connect(m_entry, &EntryField::submitted, this, &SeriesSetup::submit);
    setLength(DefaultLength);
    refresh();
}

void SeriesSetup::setLength(int length)
{
    m_entry->setText(Format::number(length));
}

void SeriesSetup::refresh()
{
    m_title->setText(tr("Rock, paper, scissors!"));
    m_rules->setText(tr("Each game that you win pays %1. Take the series, and that is doubled.")
                         .arg(Format::money(Series::PrizePerWin)));
    m_question->setText(tr("How many games?"));
    m_fewer->setAccessibleName(tr("One game fewer"));
    m_more->setAccessibleName(tr("One game more"));
    m_entry->setTexts(tr("Number of games"), tr("Start the series"));

    QStringList presets;
    for (const int length : PresetLengths)
        presets.append(Format::number(length));
    m_presets->setSuggestions(presets);
    if (const auto length = lengthIn(m_entry->text()))
        setLength(*length); // in this language's digits
}

void SeriesSetup::submit(const QString &text)
{
    if (const auto length = lengthIn(text)) {
        emit chosen(*length);
        return;
    }
    m_entry->askAgain([] {
        return tr("A series has a whole number of games, from %L1 to %L2.")
            .arg(Series::MinLength)
            .arg(Series::MaxLength);
    });
}

void SeriesSetup::nudge(int step)
{
    setLength(
        std::clamp(lengthIn(m_entry->text()).value_or(DefaultLength) + step, Series::MinLength, Series::MaxLength));
}

} // namespace ratcade::rps
