#include "widgets/pet/toy_shelf.h"

#include "model/common/wallet.h"
#include "widgets/common/controls.h"
#include "widgets/common/format.h"
#include "widgets/common/picture_button.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/pet_words.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

QString nameFor(ToyShelf::Purpose purpose)
{
    return purpose == ToyShelf::Purpose::Buy ? u"buyToy"_s : u"playToy"_s;
}

} // namespace

ToyShelf::ToyShelf(const Care &care, Purpose purpose)
    : ActivityPanel(nameFor(purpose))
    , m_care(care)
    , m_purpose(purpose)
{
    QBoxLayout *toys = row({});
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        auto *button = new PictureButton(1);
        button->setObjectName(nameFor(purpose) + QString::number(index));
        connect(button, &QPushButton::clicked, this,
                [this, index] { emit chosen(toysOf(m_care.rat()->breed)[index]); });
        toys->addWidget(button);
        m_buttons[index] = button;
    }
    setBody(toys);
    connect(&care, &Care::changed, this, &ToyShelf::refresh);
    connect(&care.wallet(), &Wallet::changed, this, &ToyShelf::refresh);
    refresh();
}

void ToyShelf::refresh()
{
    if (!m_care.rat())
        return;
    const bool isShop = m_purpose == Purpose::Buy;
    setHeader(isShop ? tr("Each toy costs %1.").arg(Format::money(ToyPrice)) : tr("Which toy shall we play with?"),
              tr("Back"));
    for (const Toy toy : toysOf(m_care.rat()->breed)) {
        PictureButton *button = m_buttons[static_cast<std::size_t>(infoOf(toy).game)];
        const auto refusal = isShop ? m_care.refusalToBuy(toy) : m_care.refusalToPlay(toy);
        button->setText(PetWords::name(toy));
        button->setPicture(toyPicture(toy));
        button->setCaption(refusal ? PetWords::refusal(*refusal, ToyPrice) : PetWords::name(infoOf(toy).game));
        button->setEnabled(!refusal);
    }
}

} // namespace ratcade::pet
