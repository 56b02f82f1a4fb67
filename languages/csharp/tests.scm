((method_declaration (attribute_list (attribute name: (_) @_mark)) name: (identifier) @test.name) @test
  (#match? @_mark "(^|\\.)(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod)$"))
((method_declaration name: (identifier) @test.name) @test (#eq? @test.name "Main"))
((attribute name: (_) @test.marker) (#any-of? @test.marker "Fact" "Test" "TestMethod"))

((_ (attribute_list) @_mark) @skipped (#match? @_mark "\\bSkip *=|^\\[Ignore\\b"))

(field_declaration (variable_declaration (variable_declarator name: (identifier) @definition.name) @definition))
(property_declaration name: (identifier) @definition.name) @definition
(assignment_expression left: (identifier) @definition.name) @definition
((method_declaration name: (identifier) @definition.name) @definition (#not-match? @definition "^\\[(SetUp|TestInitialize)"))
(assignment_expression left: (element_access_expression)) @change

[(initializer_expression) (collection_expression) (tuple_expression)] @list
[(argument_list) (attribute_argument_list)] @arguments
[(string_literal) (verbatim_string_literal) (raw_string_literal) (character_literal)] @string
(integer_literal) @number
(prefix_unary_expression . "-") @number
[
  (initializer_expression [(identifier) (member_access_expression) (null_literal)] @name)
  (expression_element [(identifier) (member_access_expression) (null_literal)] @name)
  (argument [(identifier) (member_access_expression) (null_literal)] @name)
]
[(binary_expression operator: "+") (element_access_expression) (array_rank_specifier) (interpolated_string_expression)] @computed
(comment) @comment
