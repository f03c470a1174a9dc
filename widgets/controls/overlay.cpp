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

Overlay::Overlay(QWidget *page, std::initializer_list<QWidget *> cards, Page underCard)
    : m_page(page)
    , m_underCard(underCard)
    , m_layers(new QGridLayout(this))
    , m_veil(new Veil)
{
    m_layers->setContentsMargins({});
    m_layers->addWidget(m_page, 0, 0);
    m_layers->addWidget(m_veil, 0, 0);
    m_veil->hide();
    for (QWidget *card : cards)
        addCard(card);
    setFirstFocus(this, m_page);
}

void Overlay::addCard(QWidget *card)
{
    m_layers->addWidget(card, 0, 0, Qt::AlignCenter);
    card->hide();
}

void Overlay::showCard(QWidget *card)
{
    if (card == m_card)
        return;
    QWidget *old = std::exchange(m_card, card);
    if (old)
        old->hide();
    if (m_underCard == Page::Blocked) {
        m_page->setEnabled(!card);
        m_veil->setVisible(card);
    }
    if (card)
        card->show();
    if (!old || !card)
        emit coveredChanged(card != nullptr);
    setFirstFocus(this, card ? card : m_page);
    if (isVisible())
        giveFocus(this);
}

} // namespace ratcade
