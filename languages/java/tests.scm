((method_declaration (modifiers [(marker_annotation name: (_) @_mark) (annotation name: (_) @_mark)]) name: (identifier) @test.name) @test
  (#match? @_mark "(^|\\.)(Test|ParameterizedTest|RepeatedTest|TestFactory)$"))
((method_declaration name: (identifier) @test.name) @test (#eq? @test.name "main"))

((_ (modifiers [(marker_annotation name: (_) @_mark) (annotation name: (_) @_mark)])) @skipped
  (#match? @_mark "(^|\\.)(Disabled|Ignore)$"))

(field_declaration (variable_declarator name: (identifier) @definition.name value: (_)) @definition)
(assignment_expression left: [(identifier) @definition.name (field_access field: (_) @definition.name)]) @definition
((method_declaration name: (identifier) @definition.name) @definition (#not-match? @definition "@(Before|Parameters)"))
(assignment_expression left: (array_access)) @change

[(array_initializer) (element_value_array_initializer)] @list
(argument_list) @arguments
[(string_literal) (character_literal)] @string
(decimal_integer_literal) @number
(unary_expression operator: "-") @number
[(array_initializer [(identifier) (field_access) (null_literal)] @name) (argument_list [(identifier) (field_access) (null_literal)] @name)]
[(binary_expression operator: "+") (array_access)] @computed
[(line_comment) (block_comment)] @comment
