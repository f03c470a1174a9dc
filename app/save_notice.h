#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {

class Arcade;
class Label;
class PictureView;

/// A bar that stays for as long as saving fails, and that also shows one message on the save until it is dismissed.
class SaveNotice : public Card
{
    Q_OBJECT

public:
    explicit SaveNotice(Arcade &arcade, QWidget *parent);

    void tell(const Wording &message);
    void warn(const Wording &message);

protected:
    void refresh() final;

private:
    Arcade &m_arcade;
    PictureView *m_sign;
    Label *m_text;
    QPushButton *m_retry;
    QPushButton *m_dismiss;
    Wording m_message;
    bool m_isWarning = false;
};

} // namespace ratcade
