#pragma once

#include <QWidget>

class QGridLayout;

namespace ratcade {

/// A page on which one card at a time can lie.
class Overlay : public QWidget
{
    Q_OBJECT

public:
    /// What becomes of the page while a card lies on it.
    enum class Page {
        Blocked, ///< It is dimmed and out of reach.
        Usable,  ///< It is left as it is, and can follow coveredChanged().
    };

    /// Takes ownership of \a page and \a cards.
    Overlay(QWidget *page, std::initializer_list<QWidget *> cards, Page underCard = Page::Blocked);

    /// Takes ownership of \a card, and hides it.
    void addCard(QWidget *card);
    /// Requires one of the cards, or null for none. The focus goes to the card, or back to the page.
    void showCard(QWidget *card);

signals:
    void coveredChanged(bool isCovered);

private:
    QWidget *m_page;
    Page m_underCard;
    QGridLayout *m_layers;
    QWidget *m_veil;
    QWidget *m_card = nullptr;
};

} // namespace ratcade
