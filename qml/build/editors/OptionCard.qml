pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One thing that a reactor may plan.
Card {
    id: option

    titled: false

    FormRow {
        label: qsTr("Option")
        placeholder: qsTr("do nothing")
        pointer: option.pointer + "/verb"
    }
    FillingRows {
        pointer: option.pointer
        tip: qsTr("What fills this socket of the planned verb. Here “subject” is whoever did the event being reacted to.")
    }
    LabelledScript {
        kind: Builder.Reasons
        label: qsTr("Inclination")
        placeholder: qsTr("0, with no reasons")
        pointer: option.pointer + "/inclination"
        tip: qsTr("How much the reactor wants it. The highest wins, even if it is 0 or below.")
    }
    LabelledScript {
        label: qsTr("Only if")
        pointer: option.pointer + "/when"
    }
    LabelledScript {
        kind: Builder.Statements
        label: qsTr("If chosen")
        pointer: option.pointer + "/effects"
        tip: qsTr("What changes as soon as this option is chosen")
    }
    CoverageMark {
        inFull: true
        pointer: option.pointer
    }
    Fold {
        keys: ["after", "within", "from_cause", "priority", "urgent", "repeat", "unless", "notes"]
        pointer: option.pointer
        title: qsTr("When it is due")
    }
}
