#include "widgets/pet/store_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/suggestion_row.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/format.h"

#include "widgets/pet/pictures/people.h"
#include <QButtonGroup>

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

constexpr int NameSuggestions = 5;
constexpr int FormWidth = 540;

/// The rat above its three toys. The chosen one sits up and beams.
Picture breedPicture(Breed breed, bool isChosen)
{
    return [breed, isChosen](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, {-128, -214, 242, 296}, box);
        RatPose pose = isChosen ? RatPose::showing(Mood::Joyful) : RatPose::sitting();
        pose.tailBend = {-100, 14};
        pose.tailCurl = {-138, -4};
        pose.tailTip = {-108, -76};
        pose.turn = EnumMap<Breed, double>{
            {Breed::Brown, 0.42}, {Breed::Black, 0.55}, {Breed::Grey, 0.3}, {Breed::Blue, 0.48}}[breed];
        if (isChosen)
            paintOutlined(painter, heart({-72, -166}, 22), QColor(0xe8587a));
        paintRatShadow(painter, pose);
        paintRat(painter, pose, RatLook::of(breed, LifeStage::Kitten));

        QRectF shelf(-126, 18, 72, 62);
        for (const Toy toy : toysOf(breed)) {
            toyPicture(toy)(painter, shelf);
            shelf.translate(80, 0);
        }
    };
}

} // namespace

StorePanel::StorePanel(Care &care, QWidget *parent)
    : Card(parent)
    , m_care(care)
    , m_title(new Label(TextStyle::Title, Tone::Normal, Label::Align::Centre))
    , m_invitation(new Label(TextStyle::Body, Tone::Muted, Label::Align::Centre))
    , m_choice(new QButtonGroup(this))
    , m_names(new SuggestionRow(u"nameSuggestion"_s, NameSuggestions))
    , m_entry(new EntryField(u"name"_s))
{
    auto *awning = new PictureView(paintAwning);
    setArtSize(awning, {0, 48});
    auto *randy = new PictureView(personPicture(Person::Randy));
    setArtSize(randy, {110, 120});
    hideWhenCramped(randy);
    QBoxLayout *rats = row({});
    for (const BreedInfo &breed : Breeds) {
        auto *button = new PictureButton(0);
        button->setObjectName(breed.key.toString());
        button->setCheckable(true);
        m_choice->addButton(button, static_cast<int>(breed.id));
        m_breeds[breed.id] = button;
        rats->addWidget(button);
    }
    m_breeds.front()->setChecked(true);
    auto *form = new QWidget;
    followScale(form, [form] { form->setMaximumWidth(scaledWithText(FormWidth)); });
    form->setLayout(column({m_names, m_entry}));
    setLayout(column({awning,
                      Stretch(),
                      row({Stretch(), randy, {column({Stretch(), m_title, m_invitation, Stretch()}, 0), 6}, Stretch()}),
                      Stretch(),
                      {rats, 24},
                      Stretch(),
                      row({Stretch(), {form, 100}, Stretch()})}));
    setFirstFocus(this, m_entry);

    connect(m_choice, &QButtonGroup::idToggled, this, &StorePanel::refresh);
    connect(m_names, &SuggestionRow::chosen, m_entry, &EntryField::setText);
    connect(m_entry, &EntryField::submitted, this, &StorePanel::adopt);
    refresh();
}

void StorePanel::refresh()
{
    m_title->setText(tr("Randy’s Rat Store"));
    m_invitation->setText(tr("Choose your rat and give it a name. Each has its own three favourite toys."));
    for (const BreedInfo &breed : Breeds) {
        PictureButton *button = m_breeds[breed.id];
        button->setText(PetWords::name(breed.id));
        button->setPicture(breedPicture(breed.id, button->isChecked()));
        QStringList toys;
        for (const Toy toy : toysOf(breed.id))
            toys.append(PetWords::name(toy));
        button->setToolTip(toys.join(u'\n'));
    }
    //: Five short, sweet names for a pet rat, separated by "|". Choose your language's own.
    m_names->setSuggestions(Format::items(tr("Biscuit|Pepper|Noodle|Clover|Pip")));
    m_entry->setTexts(tr("Your rat’s name"), tr("Adopt"));
}

void StorePanel::adopt(const QString &name)
{
    if (const auto fault = checkName(name)) {
        m_entry->askAgain([fault] { return PetWords::hint(*fault); });
        return;
    }
    m_care.adopt(static_cast<Breed>(m_choice->checkedId()), name);
    m_entry->clear();
}

} // namespace ratcade::pet
