import QtQuick
import Dramaturg

EditorPage {
    id: page

    Remark {
        bottomPadding: 10
        text: qsTr("A verb takes this role on under “Shared roles”. Its scripts can name any socket that all those verbs have.")
    }
    RoleDetails {
        pointer: page.pointer
        titled: false
    }
}
