#pragma once

#include <QWidget>

namespace ratcade {

/// A page on which one card at a time can lie. The page is dimmed and out of reach until the card is taken off.
class Overlay : public QWidget
{
    Q_OBJECT

public:
    /// Takes ownership of \a page and \a cards.
    Overlay(QWidget *page, std::initializer_list<QWidget *> cards);

    /// Requires one of the cards, or null for none.
    void showCard(QWidget *card);

private:
    QWidget *m_page;
    QWidget *m_veil;
    QWidget *m_card = nullptr;
};

} // namespace ratcade
