#pragma once

#include "model/rps/knockout.h"
#include "widgets/controls/view.h"

class QBoxLayout;
class QButtonGroup;
class QLineEdit;
class QPushButton;

namespace ratcade {
class Label;
class PictureButton;
} // namespace ratcade

namespace ratcade::rps {

enum class KnockoutKind { Duel, Tournament };

/// Asks who plays and for how long, and starts a duel or a tournament.
class KnockoutSetup : public Card
{
    Q_OBJECT

public:
    KnockoutSetup(Knockout &knockout, KnockoutKind kind);

protected:
    void refresh() final;

private:
    struct Place
    {
        QWidget *panel;
        PictureButton *isPerson;
        QLineEdit *name;
    };

    Place makePlace(int index);
    QButtonGroup *addChoice(QBoxLayout *line, const QString &name, std::initializer_list<int> values, int usual);
    /// Offers the people of the knock-out again.
    void takeOver(const KnockoutState &state);
    int placeCount() const;
    void start();

    Knockout &m_knockout;
    KnockoutKind m_kind;
    Label *m_title;
    Label *m_advice;
    QList<Place> m_places;
    QButtonGroup *m_sizes = nullptr;
    QButtonGroup *m_wins = nullptr;
    QPushButton *m_start;
};

} // namespace ratcade::rps
