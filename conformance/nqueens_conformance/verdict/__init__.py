"""What a verdict is made of: findings, the report, and the clauses of the specification that they cite."""
