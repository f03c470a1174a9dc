#include "widgets/rps/knockout/knockout_setup.h"

#include "model/rps/ladder.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/knockout/entrant_looks.h"
#include "widgets/rps/ladder/ladder_pictures.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr int PlacesInARow = 4;
constexpr int DuelSize = 2;

} // namespace

KnockoutSetup::KnockoutSetup(Knockout &knockout, KnockoutKind kind)
    : m_knockout(knockout)
    , m_kind(kind)
    , m_title(new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre))
    , m_advice(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_start(makeButton("startKnockout", ButtonRole::Primary))
{
    const bool isDuel = kind == KnockoutKind::Duel;
    auto *places = new QGridLayout;
    followScale(places, [places] { places->setSpacing(scaled(Gap)); });
    for (int index = 0; index < (isDuel ? DuelSize : KnockoutState::MaxEntrants); ++index) {
        m_places.append(makePlace(index));
        places->addWidget(m_places.constLast().panel, index / PlacesInARow, index % PlacesInARow);
    }
    QBoxLayout *choices = row({}, Gap / 2);
    if (!isDuel)
        m_sizes = addChoice(choices, u"places"_s, {4, KnockoutState::MaxEntrants}, 4);
    m_wins = isDuel ? addChoice(choices, u"wins"_s, {3, 5, KnockoutState::MaxWinsNeeded}, 5)
                    : addChoice(choices, u"wins"_s, {3, 5}, 3);
    setLayout(column({m_title, m_advice, {places, 1}, choices, m_start}));
    setFirstFocus(this, m_places.constFirst().name);
    connect(m_start, &QPushButton::clicked, this, &KnockoutSetup::start);
    takeOver(knockout.state());
    refresh();
}

KnockoutSetup::Place KnockoutSetup::makePlace(int index)
{
    const Place place{new QWidget, new PictureButton(0), makeLineEdit("")};
    place.isPerson->setObjectName(u"entrant%1"_s.arg(index));
    place.isPerson->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    place.name->setObjectName(u"entrantName%1"_s.arg(index));
    place.name->setMaxLength(Entrant::MaxNameLength);
    QSizePolicy keepsItsRoom(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepsItsRoom.setRetainSizeWhenHidden(true);
    place.name->setSizePolicy(keepsItsRoom);
    place.name->setEnabled(index < DuelSize);
    place.panel->setLayout(column({{place.isPerson, 1}, place.name}, Gap / 3));
    connect(place.isPerson, &QPushButton::clicked, this, [this, place, index] {
        // A tournament needs one person, and a duel two.
        place.name->setEnabled(!place.name->isEnabled() || index == 0 || m_kind == KnockoutKind::Duel);
        refresh();
        if (place.name->isEnabled())
            place.name->setFocus();
    });
    connect(place.name, &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    return place;
}

QButtonGroup *KnockoutSetup::addChoice(QBoxLayout *line, const QString &name, std::initializer_list<int> values,
                                       int usual)
{
    auto *group = new QButtonGroup(this);
    for (const int value : values) {
        QPushButton *button = makeButton("");
        button->setObjectName(name + QString::number(value));
        button->setCheckable(true);
        button->setChecked(value == usual);
        group->addButton(button, value);
        line->addWidget(button, 1);
    }
    connect(group, &QButtonGroup::idToggled, this, &KnockoutSetup::refresh);
    return group;
}

void KnockoutSetup::takeOver(const KnockoutState &state)
{
    for (const Entrant &entrant : state.entrants) {
        if (!entrant.character && entrant.number < m_places.size()) {
            m_places[entrant.number].name->setEnabled(true);
            m_places[entrant.number].name->setText(entrant.name);
        }
    }
}

int KnockoutSetup::placeCount() const
{
    return m_sizes ? m_sizes->checkedId() : DuelSize;
}

void KnockoutSetup::refresh()
{
    const bool isDuel = m_kind == KnockoutKind::Duel;
    m_title->setText(isDuel ? tr("Two players, one computer") : tr("Knock-out tournament"));
    m_advice->setText(isDuel ? tr("Both throws stay hidden until both are made. Who is easier to read?")
                             : tr("Click a place to give it to a person or to a surprise guest."));
    for (int index = 0, people = 0; const Place &place : std::as_const(m_places)) {
        place.panel->setVisible(index < placeCount());
        const Entrant person{.number = people};
        const bool isPerson = place.name->isEnabled();
        place.isPerson->setText(isPerson ? EntrantLooks::name(person) : tr("Surprise guest"));
        place.isPerson->setPicture(isPerson ? EntrantLooks::picture(person) : silhouetteOf(Rungs[index]));
        place.name->setVisible(isPerson);
        place.name->setPlaceholderText(tr("Name"));
        place.name->setAccessibleName(place.isPerson->text());
        people += int{isPerson};
        ++index;
    }
    for (QAbstractButton *button : m_sizes ? m_sizes->buttons() : QList<QAbstractButton *>())
        button->setText(tr("%Ln place(s)", nullptr, m_sizes->id(button)));
    for (QAbstractButton *button : m_wins->buttons())
        button->setText(tr("First to %L1").arg(m_wins->id(button)));
    m_start->setText(tr("Start"));
}

void KnockoutSetup::start()
{
    QStringList names;
    for (const Place &place : m_places.first(placeCount())) {
        if (place.name->isEnabled())
            names.append(place.name->text());
    }
    m_knockout.start(names, placeCount(), m_wins->checkedId());
}

} // namespace ratcade::rps
