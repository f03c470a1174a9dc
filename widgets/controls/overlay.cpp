#include "widgets/controls/overlay.h"

#include "widgets/art/painting.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>

namespace ratcade {
namespace {

class Veil : public QWidget
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).fillRect(rect(), withAlpha(Theme::of(palette()).card, 0.7));
    }
};

} // namespace

Overlay::Overlay(QWidget *page, std::initializer_list<QWidget *> cards)
    : m_page(page)
    , m_veil(new Veil)
{
    auto *layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->addWidget(m_page, 0, 0);
    layers->addWidget(m_veil, 0, 0);
    m_veil->hide();
    for (QWidget *card : cards) {
        layers->addWidget(card, 0, 0, Qt::AlignCenter);
        card->hide();
    }
    setFirstFocus(this, m_page);
}

void Overlay::showCard(QWidget *card)
{
    if (card == m_card)
        return;
    if (QWidget *old = std::exchange(m_card, card))
        old->hide();
    m_page->setEnabled(!card);
    m_veil->setVisible(card);
    if (card)
        card->show();
    setFirstFocus(this, card ? card : m_page);
    if (isVisible())
        giveFocus(this);
}

} // namespace ratcade
