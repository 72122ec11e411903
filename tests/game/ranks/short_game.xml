<?xml version="1.0" encoding="UTF-8"?>
<stratego>
 <game type="barrage">
  <field content="MBAAAAAAAAAAAAAAAAAAAAAAAAAAAADEAALCAAKDAA__AA__AAAA__AA__AAPNAAXWAAQPAAAAAAAAAAAAAAOAAAAAYAAAAAAAAA"/>
  <move id="1" source="A4" target="A7"/>
  <move id="2" source="E7" target="E6"/>
  <move id="3" source="F4" target="F5"/>
  <move id="4" source="E6" target="E5"/>
  <move id="5" source="F5" target="E5"/>
  <move id="6" source="F7" target="F6"/>
  <move id="7" source="K4" target="K1"/>
  <move id="8" source="F6" target="E6"/>
  <move id="9" source="K1" target="K6"/>
  <move id="10" source="K7" target="K:"/>
  <move id="11" source="K6" target="K8"/>
  <move id="12" source="E6" target="E5"/>
  <move id="13" source="K8" target="A8"/>
  <move id="14" source="I7" target="I6"/>
  <move id="15" source="A8" target="A:"/>
  <player id="1">Player 1</player>
  <player id="2">Player 2</player>
  <result type="1" winner="1"/>
 </game>
</stratego>
