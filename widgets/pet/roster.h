#pragma once

#include "model/pet/life/rat_profile.h"
#include "model/pet/play/play_session.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade::pet {

/// A face for each rat, to choose it by. One that needs something shows what. It hides while there is only one rat.
class Roster : public View
{
    Q_OBJECT

public:
    explicit Roster(PlaySession &session, QWidget *parent = nullptr);

    /// For where the rats can also be chosen in the cage.
    void makeWayWhenCramped();

protected:
    void refresh() final;

private:
    PlaySession &m_session;
    QList<QPushButton *> m_buttons;
    QList<RatProfile> m_shown;
    bool m_makesWay = false;
};

} // namespace ratcade::pet
